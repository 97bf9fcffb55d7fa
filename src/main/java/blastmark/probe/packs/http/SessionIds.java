package blastmark.probe.packs.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Ids that a server gave out one after another. They can prove that ids are weak, but never that
 * they are strong.
 */
record SessionIds(List<String> ids) {
  private static final int LEAST_BITS = 64;
  private static final int REDRAWN = 12;
  private static final int GUESSES = 10_000;

  Optional<String> weakness() {
    if (!ids.stream().allMatch(id -> id.matches("[!-~]+"))) {
      return Optional.of("a session id is not all visible ASCII");
    } else if (Set.copyOf(ids).size() < ids.size()) {
      return Optional.of("the same session id was given out twice");
    } else if (areHashedNumbers()) {
      return Optional.of(
          "session ids are hashes of a counter or of the time, so they can be guessed");
    }
    return Math.min(varyingBits(), reversed().varyingBits()) < LEAST_BITS
        ? Optional.of(
            "session ids differ in fewer than " + LEAST_BITS + " bits, so they can be guessed")
        : Optional.empty();
  }

  /**
   * An id shaped like a real one, for a server that checks only the shape. If ids are weak, a
   * similar one might be somebody else's, so it is then completely random.
   */
  String madeUp() {
    String random = UUID.randomUUID().toString();
    String real = ids.get(0);
    if (weakness().isPresent() || real.length() < REDRAWN) {
      return random;
    }
    return real.substring(0, real.length() - REDRAWN) + random.substring(random.length() - REDRAWN);
  }

  /**
   * Tries the usual hashes on small numbers and on the last moments, in seconds and milliseconds.
   */
  private boolean areHashedNumbers() {
    String id = ids.get(ids.size() - 1);
    String hex = id.replace("-", "").toLowerCase(Locale.ROOT);
    long now = System.currentTimeMillis();
    for (String algorithm : List.of("MD5", "SHA-1", "SHA-256")) {
      MessageDigest hash;
      try {
        hash = MessageDigest.getInstance(algorithm);
      } catch (NoSuchAlgorithmException e) {
        throw new IllegalStateException(e);
      }
      if (id.length() >= REDRAWN
          && LongStream.range(0, GUESSES)
              .flatMap(step -> LongStream.of(step, now - step, now / 1000 - step))
              .mapToObj(number -> hash.digest(Long.toString(number).getBytes(UTF_8)))
              .anyMatch(digest -> hex.contains(HexFormat.of().formatHex(digest, 0, REDRAWN / 2)))) {
        return true;
      }
    }
    return false;
  }

  /**
   * A counter that gains a digit shifts everything after it, so ids are also compared from their
   * ends.
   */
  private SessionIds reversed() {
    return new SessionIds(
        ids.stream().map(id -> new StringBuilder(id).reverse().toString()).toList());
  }

  /** An upper bound on the bits of randomness in the positions where the ids differ. */
  private double varyingBits() {
    int longest = ids.stream().mapToInt(String::length).max().orElse(0);
    List<String> varying =
        IntStream.range(0, longest)
            .mapToObj(this::charactersAt)
            .filter(seen -> seen.chars().distinct().count() > 1)
            .toList();
    String all = String.join("", varying).replaceAll("[^\\p{Alnum}]", "");
    double perPlace =
        all.matches("\\d*") ? Math.log(10) / Math.log(2) : all.matches("\\p{XDigit}*") ? 4 : 6;
    return varying.size() * perPlace;
  }

  private String charactersAt(int place) {
    return ids.stream()
        .map(id -> place < id.length() ? id.substring(place, place + 1) : " ")
        .collect(Collectors.joining());
  }
}
