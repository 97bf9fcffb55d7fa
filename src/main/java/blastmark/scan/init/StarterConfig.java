package blastmark.scan.init;

import static blastmark.scan.report.view.AcceptYaml.escaped;
import static blastmark.scan.report.view.AcceptYaml.quoted;

import blastmark.common.format.Words;
import blastmark.scan.report.view.AcceptYaml;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The config that {@code init} proposes. */
public final class StarterConfig {
  private static final int MAX_COMMENT = 160;

  private StarterConfig() {}

  public static String config(
      List<String> excludes,
      Map<String, FirstConfig.Proposal> accepts,
      @Nullable LocalDate expires) {
    StringBuilder yaml = new StringBuilder("version: 1\n");
    if (!excludes.isEmpty()) {
      yaml.append(
          "\n# These look like fixtures. Keep a folder here only if no agent is run in it.\nexclude:\n");
      excludes.forEach(glob -> yaml.append("  - ").append(quoted(glob)).append('\n'));
    }
    if (!accepts.isEmpty()) {
      yaml.append(
          "\n# Fix each of these and delete its entry, or say why it has to stay.\n# `blastmark fix --accepted` makes the edits that it can.\naccept:\n");
    }
    accepts.forEach(
        (id, proposal) -> {
          yaml.append("  # ")
              .append(escaped(Words.shorten(proposal.about(), MAX_COMMENT)))
              .append('\n');
          yaml.append("  - id: ").append(quoted(id)).append('\n');
          AcceptYaml.lines(proposal.limit()).forEach(line -> yaml.append("    " + line + "\n"));
          yaml.append("    reason: There before Blastmark was added, and not yet reviewed.\n");
          yaml.append(expires == null ? "" : "    expires: " + expires + "\n");
        });
    return yaml.toString();
  }
}
