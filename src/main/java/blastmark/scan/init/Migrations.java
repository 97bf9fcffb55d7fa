package blastmark.scan.init;

import blastmark.scan.tree.FileTree;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a repository builds its Postgres database from nothing.
 *
 * @param folder where the commands run: empty, or ending in a slash
 * @param variables the environment variables in which the tool expects the URL
 * @param commands lines for a shell on GitHub's Ubuntu runner
 * @param rubyVersion empty unless the commands need Ruby
 */
public record Migrations(
    MigrationTool tool,
    String folder,
    List<String> variables,
    List<String> commands,
    String rubyVersion,
    MigrationRoles roles) {
  /** {@code provider = "postgresql"}, {@code psycopg2} or {@code "pg"}. */
  private static final Pattern POSTGRES =
      Pattern.compile("(?i)postgres|psycopg|asyncpg|[\"']pg[\"']|\\bpgx\\b|lib/pq");

  private static final Pattern ANOTHER_DATABASE =
      Pattern.compile("(?i)mysql|mariadb|sqlite|turso|sqlserver|mssql|mongodb|oracle");

  /** {@code env("DIRECT_URL")} or {@code process.env.POSTGRES_URL}. */
  private static final Pattern URL_VARIABLE =
      Pattern.compile(
          "\\b(?:env|ENV|getenv|environ(?:\\.get)?)(?:\\.|[(\\[] *+[\"'])([A-Z][A-Z_]{0,40}UR[LI][A-Z_]{0,40})\\b");

  /**
   * Empty if there are no migrations, or if they are for another database.
   *
   * @param role the agent's role; null to take it from the migrations' grants
   */
  public static Optional<Migrations> find(FileTree tree, @Nullable String role) {
    ProjectFiles files = new ProjectFiles(tree);
    return Arrays.stream(MigrationTool.values())
        .flatMap(
            tool ->
                files.paths().stream()
                    .flatMap(path -> tool.folderShownBy(path).stream())
                    .distinct()
                    .sorted(Comparator.comparingInt(tool::rankOf).thenComparingInt(String::length))
                    .filter(folder -> role != null || mayBePostgres(tool, folder, files))
                    .limit(1)
                    .map(folder -> of(tool, folder, files, role)))
        .findFirst();
  }

  /** What {@code init} tells the user, who alone knows whether it is right. */
  public String summary() {
    return "The workflow runs the %s migrations in %s, and checks the role %s. %s"
        .formatted(
            tool.title,
            folder.isEmpty() ? "this folder" : folder,
            roles.agent(),
            "For another role, pass --agent-role; for no database, --no-database.");
  }

  private static boolean mayBePostgres(MigrationTool tool, String folder, ProjectFiles files) {
    return tool == MigrationTool.SUPABASE
        || files.settingsAround(folder).anyMatch(POSTGRES.asPredicate())
        || files.settingsAround(folder).noneMatch(ANOTHER_DATABASE.asPredicate());
  }

  private static Migrations of(
      MigrationTool tool, String folder, ProjectFiles files, @Nullable String role) {
    Stream<String> named =
        files
            .settingsAround(folder)
            .flatMap(text -> URL_VARIABLE.matcher(text).results())
            .map(found -> found.group(1))
            .filter(name -> name.matches(".*(?:DATABASE|DB|POSTGRES|PG|DIRECT).*"))
            .filter(name -> !name.contains("SHADOW"));
    return new Migrations(
        tool,
        folder,
        Stream.concat(Stream.of("DATABASE_URL"), named).distinct().toList(),
        new MigrationCommands(files, folder).of(tool),
        tool == MigrationTool.RAILS ? new MigrationCommands(files, folder).rubyVersion() : "",
        MigrationRoles.in(files.migrationsUnder(folder), role, tool == MigrationTool.SUPABASE));
  }
}
