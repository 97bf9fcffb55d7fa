package blastmark.scan.fingerprint;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The data files that a command or a script names. {@link DataFiles} decides which of them count.
 *
 * @param written the names of the files that it writes
 * @param acts false if it is seen only to print and to check, so that no data can make it do more
 */
record Reads(List<Read> files, Set<String> written, boolean acts) {
  /** What becomes of a file, from the least to the most that an edit to it could change. */
  enum Use {
    /** It is one name in a list, which may as well be a list of files to protect. */
    LISTED,
    READ,
    /** Its text reaches a shell or the place of a program. */
    RUN
  }

  /** The path is as written, and may have variables. */
  record Read(String path, Use use) {}

  static final Reads NONE = new Reads(List.of(), Set.of(), false);

  /** {@code markdownlint}, {@code prettier} or {@code validate.py}: what it is given is checked. */
  static final Pattern CHECKER =
      Pattern.compile(
          "(?i).*(?:lint|fmt|format|prettier|check|spell|validat|verify).*"
              + "|tsc|ruff|black|mypy|pyright|biome|ajv|vale|taplo|jest|vitest|pytest");

  /** {@code --config}, {@code --rules-file} or {@code -c}. */
  static final Pattern BEFORE_A_CONFIG =
      Pattern.compile("-[cfK]|--[\\w-]*(?:config|settings|rules|policy|file)[\\w-]*+");

  Reads plus(Reads other) {
    Set<String> both = new HashSet<>(written);
    both.addAll(other.written);
    return new Reads(
        Stream.concat(files.stream(), other.files.stream()).distinct().toList(),
        both,
        acts || other.acts);
  }

  /** A server's arguments or a program's variables. What a server reads is never merely printed. */
  static Reads named(Stream<String> words, boolean acts) {
    return new Reads(
        words
            .filter(DataFiles::hasDataEnding)
            .map(word -> new Read(Calls.fromProject(word.replaceFirst("^-[^=]*+=", "")), Use.READ))
            .toList(),
        Set.of(),
        acts);
  }
}
