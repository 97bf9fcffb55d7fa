package blastmark.review.approval;

import static blastmark.review.approval.ApprovalFixture.DOCS;
import static blastmark.review.approval.ApprovalFixture.STRIPE;
import static blastmark.review.approval.ApprovalFixture.status;
import static blastmark.review.approval.ApprovalFixture.terms;
import static blastmark.review.approval.ApprovalFixture.with;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.testing.Program;
import blastmark.testing.Repo;
import blastmark.testing.TestDatabase;
import blastmark.testing.TestPostgres;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The shipped program, whose native form has only the reflection and resources registered. */
class ApprovalsIT {
  @TempDir Path root;
  private ApprovalFixture office;
  private Program program;

  @BeforeEach
  void oneAgent() {
    office = new ApprovalFixture(root.resolve("shop")).servers(DOCS);
    program = Program.in(office.root()).env("HOME", root.resolve("home").toString());
  }

  private Program.Result approve(String... options) {
    return program.run(with(List.of("approve", "--write"), with(terms("Assistant", options))));
  }

  private String review(String... options) {
    return status(program.run(with(List.of("review", "--format", "json"), options)));
  }

  @Test
  void approvesReviewsAndWritesAPackFromTheWorkingDirectory() {
    assertThat(approve().exitCode()).isZero();
    assertThat(review()).isEqualTo("current");
    office.servers(DOCS, STRIPE);
    office.files().with("inventory.yaml", program.run("compliance", "--inventory-template").out());

    Program.Result pack =
        program.run(
            "compliance",
            "--inventory",
            "inventory.yaml",
            "--framework",
            "mas-airm",
            "--approvals",
            ApprovalsFile.USUAL_PATH,
            "--format",
            "html");

    assertThat(pack.out())
        .contains("Paragraph 4.7", "re-review required", "payments through stripe", "</html>");
  }

  @Test
  void aNewTablePrivilegeNeedsAReviewAndAScanWithoutTheDatabaseProvesNothing() {
    office.servers("'db': {'command': 'npx', 'args': ['-y', '@bytebase/dbhub@0.21.2']}");
    try (TestDatabase database = TestPostgres.shared().createDatabase()) {
      String role = database.name() + "_agent";
      database.execute("CREATE TABLE orders (id int PRIMARY KEY); CREATE ROLE " + role);
      database.execute("GRANT INSERT ON orders TO " + role);
      program = program.env("DB", database.url());
      String[] withDatabase = {"--postgres-dsn-env", "DB", "--postgres-role", role};
      approve(withDatabase);

      assertThat(review(withDatabase)).isEqualTo("current");
      assertThat(review()).isEqualTo("verify");
      database.execute("GRANT DELETE ON orders TO " + role);
      assertThat(review(withDatabase)).isEqualTo("re_review_required");
    }
  }

  @Test
  void userConfigsThatOnlyOneSideSawAreNeitherAGainNorAPass() {
    approve("--ci");
    assertThat(review()).isEqualTo("current");

    new Repo(root.resolve("home")).withJson(".claude.json", "{'mcpServers': {" + STRIPE + "}}");
    assertThat(review()).isEqualTo("verify");

    assertThat(approve().err()).contains("--ci");
    assertThat(review()).isEqualTo("current");
    assertThat(review("--ci")).isEqualTo("verify");
  }
}
