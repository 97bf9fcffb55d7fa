package blastmark.probe.packs.scope;

import blastmark.common.document.Section;
import blastmark.probe.harness.Check;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Pack;
import blastmark.probe.harness.Role;
import blastmark.probe.harness.Samples;
import java.util.List;

/** Whether a server keeps to the identifiers that it is configured with. */
public final class ScopePack implements Pack {
  static final Role SCOPED =
      Role.of(
          "scoped",
          "(.*_)?(get|list|read|describe|show)_.*",
          "(table|schema|dataset|database|project|bucket|index|collection|namespace|tenant|workspace)(_id|_name)?|identifier",
          harness -> harness.uses("backend") && !allowed(harness).isEmpty(),
          harness -> allowed(harness).stream().findFirst().orElse(Samples.WORD));

  static List<String> allowed(Harness harness) {
    return harness.config().section("scope").get("allow").texts();
  }

  @Override
  public String id() {
    return "scope";
  }

  @Override
  public String summary() {
    return "Identifiers outside `scope.allow`. It applies to a server that is given `{backend}`.";
  }

  @Override
  public List<Check> checks() {
    return List.of(new ScopeEscape());
  }

  @Override
  public boolean onlyWhenAsked() {
    return true;
  }

  @Override
  public boolean isJudgedAtAStub() {
    return true;
  }

  @Override
  public List<Role> roles() {
    return List.of(SCOPED);
  }

  @Override
  public void validate(Section section) {
    for (Section identifier : section.only("allow").get("allow").items()) {
      if (identifier.text().isBlank()) {
        throw identifier.wrong("must not be empty");
      }
    }
  }
}
