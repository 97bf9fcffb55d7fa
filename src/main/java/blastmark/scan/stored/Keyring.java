package blastmark.scan.stored;

import blastmark.common.model.UnusableInput;
import blastmark.scan.fingerprint.FingerprintForm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The user's fingerprint keys: the one in {@value #VARIABLE}, and the one in the state folder.
 * Neither is read until a fingerprint needs it.
 */
public final class Keyring {
  public static final String VARIABLE = "BLASTMARK_FINGERPRINT_KEY";
  private static final int MIN_LENGTH = 32;

  private final Map<String, String> environment;
  private @Nullable List<FingerprintKey> keys;

  public Keyring(Map<String, String> environment) {
    this.environment = environment;
  }

  public static Keyring ofUser() {
    return new Keyring(System.getenv());
  }

  /** The key to seal with. The first use on a machine makes one. */
  public FingerprintKey sealingKey() {
    if (keys().isEmpty()) {
      keys = List.of(new FingerprintKey(create()));
    }
    return keys().get(0);
  }

  /** The report as it may be stored. */
  public StoredReport seal(StoredReport report) {
    return seal(report, fingerprint -> sealingKey());
  }

  /** The same, with a choice of key for each fingerprint. */
  public StoredReport seal(StoredReport report, Function<String, FingerprintKey> keyFor) {
    // A runner checks every repository out to the same folder.
    String origin =
        String.join(
            "\0",
            environment.getOrDefault("GITHUB_REPOSITORY", ""),
            System.getProperty("user.dir"),
            report.dir());
    // Rules repeat across projects, and share the wider rules that include them.
    Map<String, String> sealed = new HashMap<>();
    return StoredStrings.replace(
        report,
        (text, keepsLines) ->
            FingerprintForm.of(text) == FingerprintForm.PRIVATE
                ? sealed.computeIfAbsent(text, first -> keyFor.apply(text).seal(text, origin))
                : text);
  }

  /** Opens each fingerprint that one of these keys, or of the user's, has sealed. */
  public StoredReport open(StoredReport report, List<FingerprintKey> moreKeys) {
    return StoredStrings.replace(
        report,
        (text, keepsLines) ->
            FingerprintForm.of(text) == FingerprintForm.SEALED
                ? Stream.concat(moreKeys.stream(), keys().stream())
                    .flatMap(key -> key.open(text).stream())
                    .findFirst()
                    .orElse(text)
                : text);
  }

  private List<FingerprintKey> keys() {
    if (keys == null) {
      Optional<String> shared =
          Optional.of(environment.getOrDefault(VARIABLE, ""))
              .filter(secret -> !secret.isBlank())
              .map(secret -> checked(secret, VARIABLE));
      keys = Stream.concat(shared.stream(), saved().stream()).map(FingerprintKey::new).toList();
    }
    return keys;
  }

  private Optional<String> saved() {
    try {
      return Optional.of(checked(Files.readString(file()), file().toString()));
    } catch (IOException | InvalidPathException none) {
      return Optional.empty();
    }
  }

  private static String checked(String secret, String source) {
    if (secret.strip().length() < MIN_LENGTH) {
      throw new UnusableInput(
          "%s: a fingerprint key needs %d random characters or more, as from `openssl rand -hex 32`"
              .formatted(source, MIN_LENGTH));
    }
    return secret.strip();
  }

  /**
   * A key that cannot be saved still protects the report, whose comparison then says it is lost.
   */
  private String create() {
    String secret = FingerprintKey.newSecret();
    try {
      // A temporary file is readable by its owner alone.
      Path draft = Files.createTempFile(createFolder(), "fingerprint", ".tmp");
      try {
        Files.move(Files.writeString(draft, secret + "\n"), file());
      } finally {
        Files.deleteIfExists(draft);
      }
      return saved().orElse(secret);
    } catch (IOException | InvalidPathException readOnlyOrMadeMeanwhile) {
      return saved().orElse(secret);
    }
  }

  /** The policy proxy shares the folder, and refuses one that others can write to. */
  private Path createFolder() throws IOException {
    return folder().getFileSystem().supportedFileAttributeViews().contains("posix")
        ? Files.createDirectories(
            folder(),
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
        : Files.createDirectories(folder());
  }

  private Path file() {
    return folder().resolve("fingerprint.key");
  }

  private Path folder() {
    String chosen = environment.getOrDefault("BLASTMARK_STATE_DIR", "");
    String home = environment.getOrDefault("HOME", "");
    return chosen.isEmpty()
        ? Path.of(home.isEmpty() ? System.getProperty("user.home") : home, ".local/state/blastmark")
        : Path.of(chosen);
  }
}
