package blastmark.cli.connector;

import blastmark.common.model.UnusableInput;
import blastmark.connector.db.CredentialFiles;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What {@code --database} and {@code --credentials} say, for either connector. */
record CredentialChoice(@Nullable String database, @Nullable Path file) {
  CredentialChoice {
    if (file != null && database != null) {
      throw new UnusableInput("give --database or --credentials, not both");
    }
  }

  /** Either option wins over the variables. */
  boolean isMade() {
    return file != null || database != null;
  }

  /** The usual files are looked for only if needed, as an account may have no state folder. */
  Path fileAmong(Supplier<CredentialFiles> usual) {
    return file != null ? file : usual.get().find(database);
  }
}
