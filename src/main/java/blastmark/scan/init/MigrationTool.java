package blastmark.scan.init;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tools that {@code init} recognises. Of two in one repository, the earlier here is used. */
enum MigrationTool {
  /** {@code prisma/migrations/migration_lock.toml}, or one migration beside it. */
  PRISMA(
      "Prisma", "prisma/(?:schema/)?migrations/(?:migration_lock\\.toml|[^/]++/migration\\.sql)"),
  /** {@code drizzle.config.ts}. */
  DRIZZLE("Drizzle", "drizzle\\.config\\.(?:[cm]?[jt]s|json)"),
  /** {@code db/migrate/20260131090000_create_orders.rb}. */
  RAILS("Rails", "db/migrate/\\d[^/]*\\.rb"),
  /** {@code alembic.ini}. */
  ALEMBIC("Alembic", "alembic\\.ini"),
  /** {@code manage.py}. */
  DJANGO("Django", "manage\\.py"),
  /** {@code supabase/migrations/20260131090000_orders.sql}. */
  SUPABASE("Supabase", "supabase/migrations/[^/]+\\.sql"),
  /** {@code V1_2__orders.sql}. */
  FLYWAY("Flyway", "V\\d[\\d._]*__[^/]*\\.sql"),
  /** {@code migrations/001_orders.sql}. */
  SQL("SQL", "(?<=\\b(?:migrations|migration|migrate)/)[^/]+\\.sql");

  /** {@code db/mysql/} or {@code migration-clickhouse/}. */
  private static final Pattern OTHER_DATABASE =
      Pattern.compile(
          "(?i)(?<![a-z])(?:mysql|mariadb|sqlite|h2|hsqldb|derby|db2|oracle|sqlserver|mssql|clickhouse)(?![a-z])");

  /** Flyway's usual folder, all of whose subfolders it reads. */
  private static final Pattern FLYWAY_FOLDER = Pattern.compile("((?:.*/)?db/migrations?/).*");

  final String title;

  @SuppressWarnings("ImmutableEnumChecker") // A pattern is immutable.
  private final Pattern sign;

  MigrationTool(String title, String sign) {
    this.title = title;
    this.sign = Pattern.compile("(.*/|)" + sign);
  }

  /** If the file shows this tool, the folder to run it in: empty, or ending in a slash. */
  Optional<String> folderShownBy(String path) {
    Matcher matcher = sign.matcher(path);
    if (!matcher.matches() || (this == FLYWAY && isForAnotherDatabase(matcher.group(1)))) {
      return Optional.empty();
    }
    Matcher usual = FLYWAY_FOLDER.matcher(path);
    return Optional.of((this == FLYWAY && usual.matches() ? usual : matcher).group(1));
  }

  /** Of several folders, the one with the lowest rank is used. */
  int rankOf(String folder) {
    return this == FLYWAY && FLYWAY_FOLDER.matcher(folder).matches() ? 0 : 1;
  }

  static boolean isForAnotherDatabase(String folder) {
    return OTHER_DATABASE.matcher(folder).find();
  }
}
