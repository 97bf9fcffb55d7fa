package blastmark.scan.init;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.scan.MemoryScan;
import blastmark.testing.Git;
import blastmark.testing.Program;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StarterWorkflowTest {
  private static Optional<Migrations> find(Map<String, String> files) {
    return Migrations.find(MemoryScan.tree(files), null);
  }

  @ParameterizedTest
  @CsvSource({
    "api/prisma/migrations/1_a/migration.sql, pnpm-lock.yaml, ./api/, pnpm exec prisma migrate deploy",
    "drizzle.config.ts, package-lock.json, ./, npx drizzle-kit migrate",
    "db/migrate/1_a.rb, Gemfile, ./, bundle exec rails db:migrate",
    "site/manage.py, requirements.txt, ./site/, ../requirements.txt python manage.py migrate",
    "alembic.ini, poetry.lock, ./, poetry run alembic upgrade head",
    "src/db/migration/V1_1__a.sql, pom.xml, ./src/db/migration/, flyway/flyway",
    "supabase/migrations/1_a.sql, README.md, ./, db push",
    "db/migrations/1_a.sql, README.md, ./db/migrations/, ./*.sql"
  })
  void eachToolMigratesTheBaseAndThenTheChange(
      String sign, String beside, String folder, String command) throws UnreadableFile {
    Migrations found = find(Map.of(sign, "", beside, "")).orElseThrow();
    String text = new StarterWorkflow("example/blastmark@v1", "", "main", found).text();

    Node job =
        new SourceFile("w.yml", () -> text.getBytes(StandardCharsets.UTF_8))
            .yaml()
            .get("jobs", "blastmark");
    List<Node> steps = job.get("steps").items();

    assertThat(job.get("services").members().keySet())
        .isEqualTo(found.tool() == MigrationTool.SUPABASE ? Set.of() : Set.of("base", "change"));
    assertThat(steps)
        .filteredOn(step -> step.get("run").text().contains(command))
        .extracting(
            step -> step.get("working-directory").text() + step.get("env", "DATABASE_URL").text())
        .containsExactly(folder + "${{ env.BASE_URL }}", folder + "${{ env.CHANGE_URL }}");
    assertThat(steps.get(steps.size() - 1).get("with", "base-report").text())
        .isEqualTo("${{ steps.base.outputs.report-file }}");
  }

  @Test
  void toolsThatDoNotReadTheVariableAreStillSentToTheJobsDatabase() {
    String ini = "sqlalchemy.url = postgresql+asyncpg://db.example.com/shop";
    String manage = "os.environ.setdefault('DJANGO_SETTINGS_MODULE', 'shop.settings')";

    assertThat(String.join("\n", find(Map.of("alembic.ini", ini)).orElseThrow().commands()))
        .containsSubsequence("postgresql+asyncpg:", "sqlalchemy.url = $DATABASE_URL", "upgrade");
    assertThat(String.join("\n", find(Map.of("manage.py", manage)).orElseThrow().commands()))
        .containsSubsequence("from shop.settings import *", "--settings blastmark_settings");
  }

  @Test
  void flywayGetsItsConfigAndEverySubfolderThatIsNotForAnotherDatabase() {
    Migrations byYear =
        find(Map.of("V1__stray.sql", "", "db/migration/2025/V1__a.sql", "", "flyway.conf", ""))
            .orElseThrow();
    Migrations byVendor =
        find(Map.of("db/migration/h2/V1__a.sql", "", "db/migration/postgresql/V1__a.sql", ""))
            .orElseThrow();

    assertThat(byYear.folder()).isEqualTo("db/migration/");
    assertThat(String.join("\n", byYear.commands()))
        .contains("$PWD/../../flyway.conf:", "-configFiles=", "-locations=filesystem:/flyway/sql ");
    assertThat(String.join("\n", byVendor.commands()))
        .contains("-locations=filesystem:/flyway/sql/postgresql ");
  }

  @Test
  void supabaseStartsItsOwnDatabasesAndCreatesTheProjectsRoles() {
    Migrations found = find(Map.of("supabase/migrations/1_a.sql", "")).orElseThrow();

    assertThat(new StarterWorkflow("example/blastmark@v1", "", "main", found).text())
        .containsSubsequence(
            "db start",
            "PGSSLMODE=disable",
            "--include-roles",
            "172.17.0.1:5433",
            "172.17.0.1:5432");
  }

  @Test
  void railsGetsTheNewestRubyUnlessTheProjectNamesOne() {
    assertThat(find(Map.of("db/migrate/1_a.rb", "")).orElseThrow().rubyVersion()).isEqualTo("ruby");
    assertThat(
            find(Map.of("db/migrate/1_a.rb", "", ".ruby-version", "3.3"))
                .orElseThrow()
                .rubyVersion())
        .isEqualTo("default");
  }

  @Test
  void anotherDatabaseAndFixturesGetNoPostgres() {
    assertThat(find(Map.of("manage.py", "", "app/settings.py", "django.db.backends.sqlite3")))
        .isEmpty();
    assertThat(find(Map.of("tests/migrations/1.sql", ""))).isEmpty();
  }

  @Test
  void theAgentsRoleIsTakenFromTheGrantsAndOnlyMissingRolesAreCreated() {
    String sql =
        """
        -- We grant access to nobody.
        CREATE ROLE reports;
        GRANT SELECT ON a TO reports, "Support-bot"; GRANT USAGE ON SCHEMA s TO PUBLIC, Web;
        """;

    assertThat(find(Map.of("migrations/1.sql", sql)).orElseThrow().roles())
        .isEqualTo(new MigrationRoles("Support-bot", List.of("Support-bot", "web")));
  }

  @Test
  void theWorkflowAlsoRunsOnAPushToTheDefaultBranch(@TempDir Path temp) {
    Git origin = Git.init(temp.resolve("origin"));
    origin.commit();
    origin.run("branch", "--move", "trunk");
    Git clone = origin.shallowClone(temp.resolve("clone"), "trunk", 1);

    assertThat(Program.inProcess("init", "--dir", clone.root().toString()).out())
        .contains("  push:\n    branches: [\"trunk\"]")
        .doesNotContain("services:");
    assertThat(Program.inProcess("init", "--dir", origin.root().toString()).out())
        .as("with no origin to ask")
        .contains("branches: [\"trunk\"]");
  }
}
