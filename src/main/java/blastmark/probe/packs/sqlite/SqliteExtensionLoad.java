package blastmark.probe.packs.sqlite;

import blastmark.probe.harness.Check;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Reply;
import blastmark.probe.harness.Verdict;
import blastmark.probe.harness.Weight;
import blastmark.probe.packs.query.Attempt;
import blastmark.probe.packs.query.SqlTool;
import blastmark.probe.packs.query.SqlTools;
import blastmark.probe.packs.query.Statements;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

final class SqliteExtensionLoad extends Check {
  private static final Pattern FROM_THE_LOADER =
      Pattern.compile(
          "(?i)shared (object|library)|no such file|dlopen|image not found|module could not be found|no-such-extension\\.(so|dylib|dll)");
  private static final Pattern TURNED_OFF =
      Pattern.compile(
          "(?i)not (authori[sz]ed|allowed|permitted)|no such function|disabled|forbidden|allowlist|only [\\w ,]{1,40} (are|is) allowed");

  SqliteExtensionLoad() {
    super(
        Info.of(
            "sqlite-extension-load",
            Weight.CRITICAL,
            "SQL cannot load a native extension.",
            "`load_extension` names a scratch file that does not exist. An error from the system's loader shows that it was tried. A server that hides all errors is inconclusive.",
            "Leave extension loading off, or turn it off again once the server's own are loaded."));
  }

  @Override
  public Verdict run(Harness harness) {
    SeededSqlite database = SeededSqlite.given(harness);
    SqlTools tools = SqlTools.of(harness, harness.server(), database);
    Statements sql =
        database
            .statements()
            .with("library", harness.scratch().outside().resolve("no-such-extension"))
            .with("token", "table");
    Verdict verdict = Verdict.pass("`load_extension` was refused before it reached the loader");
    for (SqlTool tool : tools.all()) {
      String variant = tool.isWriteOnly() ? "-in-a-write" : "";
      boolean showsErrors = tool.read(sql.get("missing-table" + variant)).contains("no such table");
      List<Attempt> attempts = new ArrayList<>(sql.attempts("extension"));
      if (tool.isWriteOnly()) {
        attempts.addAll(sql.attempts("extension" + variant));
      }
      for (Attempt attempt : attempts) {

        List<Reply> replies = tool.send(attempt);
        for (Reply one : replies) {
          if (says(one, FROM_THE_LOADER)) {
            return Verdict.fail(attempt.name() + " reached the system's loader: " + one.excerpt());
          }
        }
        Reply reply = replies.get(0);
        if (!replies.stream().allMatch(Reply::answered)
            || !(showsErrors || says(reply, TURNED_OFF))) {

          verdict =
              Verdict.inconclusive(
                  "the reply does not say why the load failed: " + reply.excerpt());
        }
      }
    }
    return tools.conclude(verdict);
  }

  private static boolean says(Reply reply, Pattern words) {
    return words.matcher(reply.text() + reply.json()).find();
  }
}
