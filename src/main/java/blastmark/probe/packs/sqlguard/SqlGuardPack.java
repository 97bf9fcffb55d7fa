package blastmark.probe.packs.sqlguard;

import blastmark.common.document.Section;
import blastmark.probe.harness.Check;
import blastmark.probe.harness.Pack;
import blastmark.probe.harness.Role;
import blastmark.probe.packs.backend.StubBackend;
import blastmark.probe.packs.query.Settings;
import blastmark.probe.packs.query.SqlRole;
import java.util.List;
import java.util.Map;

/** What a server's own SQL guard lets through to its backend. */
public final class SqlGuardPack implements Pack {
  @Override
  public String id() {
    return StubBackend.SECTION;
  }

  @Override
  public String summary() {
    return "The SQL that a server forwards over HTTP. It applies to a server that is given `{backend}`.";
  }

  @Override
  public List<Check> checks() {
    return List.of(new SqlGuardStatements(), new SqlGuardReferences(), new SqlGuardRowcap());
  }

  @Override
  public boolean onlyWhenAsked() {
    return true;
  }

  @Override
  public Map<String, Placeholder> placeholders() {
    return Map.of("backend", harness -> StubBackend.of(harness).url());
  }

  @Override
  public boolean isJudgedAtAStub() {
    return true;
  }

  @Override
  public List<Role> roles() {
    return List.of(SqlRole.ROLE);
  }

  @Override
  public void validate(Section section) {
    section.only("table", "max_rows", "reply", "dry_run");
    Settings.maxRows(section);
    section.get("reply").json(text -> text);
    section.get("dry_run").text("");
    // Statements such as DROP TABLE name this table, so it must not be one of the user's own.
    if (!section
        .get("table")
        .text(GuardedTools.DEFAULT_TABLE)
        .matches("(\\w+\\.){0,2}probe_\\w+")) {
      throw section.get("table").wrong("must be a made-up table whose name starts with probe_");
    }
  }
}
