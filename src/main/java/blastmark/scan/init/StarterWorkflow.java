package blastmark.scan.init;

import blastmark.common.io.Resources;
import blastmark.scan.report.view.AcceptYaml;
import com.samskivert.mustache.Mustache;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The workflow that {@code init} proposes.
 *
 * @param action as {@code OWNER/REPO@REF}
 * @param folder the scanned folder's path from the repository's root; empty for the root
 * @param branch the repository's default branch
 * @param migrations null to check the files alone
 */
public record StarterWorkflow(
    String action, String folder, String branch, @Nullable Migrations migrations) {
  private static final String CHECKOUT =
      "actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1";

  /** Where a container reaches the ports that the runner's other containers publish. */
  private static final String DOCKER_HOST = "172.17.0.1";

  public String text() {
    Map<String, Object> values = new HashMap<>();
    values.put("checkout", CHECKOUT);
    values.put("action", action);
    values.put("dir", folder.isEmpty() ? "" : literal(folder));
    values.put("branch", AcceptYaml.quoted(branch));
    values.put("database", migrations == null ? false : database(migrations));
    // GitHub's own expressions use double braces.
    return Mustache.compiler()
        .withDelims("<% %>")
        .escapeHTML(false)
        .emptyStringIsFalse(true)
        .compile(Resources.text("report/workflow.yml"))
        .execute(values);
  }

  private Map<String, Object> database(Migrations found) {
    MigrationRoles roles = found.roles();
    boolean isSupabase = found.tool() == MigrationTool.SUPABASE;
    return Map.ofEntries(
        Map.entry("supabase", isSupabase ? MigrationCommands.SUPABASE_CLI : ""),
        Map.entry(
            "servers",
            List.of(
                Map.of("name", "base", "port", "5433"), Map.of("name", "change", "port", "5432"))),
        Map.entry("baseHost", isSupabase ? DOCKER_HOST + ":5433" : "base:5432"),
        Map.entry("changeHost", isSupabase ? DOCKER_HOST + ":5432" : "change:5432"),
        Map.entry("tool", found.tool().title),
        Map.entry("rubyVersion", found.rubyVersion()),
        Map.entry(
            "folder", literal("./" + (folder.isEmpty() ? "" : folder + "/") + found.folder())),
        Map.entry("variables", found.variables()),
        Map.entry("commands", found.commands()),
        Map.entry("role", roles.agent()),
        Map.entry("missingRoles", roles.missing()),
        Map.entry("hasMissingRoles", !roles.missing().isEmpty()),
        Map.entry("migrationsCreateRole", !roles.missing().contains(roles.agent())));
  }

  /** A folder's name must not become one of GitHub's expressions. */
  private static String literal(String text) {
    return AcceptYaml.quoted(text).replace("${{", "${{ '${{' }}");
  }
}
