package blastmark.probe;

import blastmark.mcp.ToolDefinition;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides which of the server's tools may be called, and with what. */
public final class Toolbox {
  /** A call that harms nothing. */
  public record Call(ToolDefinition tool, ObjectNode arguments) {
    public String name() {
      return tool.name();
    }

    public Reply on(McpTarget server) {
      return server.call(name(), arguments);
    }
  }

  private static final Pattern CHANGING_VERB =
      Pattern.compile(
          "(.*_(and|or)_)?(create|update|write|edit|set|add|send|post|insert|merge|push|upload|move|delete|remove|drop|destroy|truncate|purge|clear|reset|refund|charge|pay|buy|sell|transfer|deploy|kill|cancel|publish)(_.*)?");
  private static final int CONTROL_ATTEMPTS = 12;

  private final Harness harness;
  private final Config config;
  private final Samples samples;
  private @Nullable Call control;
  private @Nullable Stop noControl;

  Toolbox(Harness harness) {
    this.harness = harness;
    config = harness.config();
    samples = new Samples(harness);
  }

  public static boolean saysReadOnly(ToolDefinition tool) {
    return tool.annotations().path("readOnlyHint").booleanValue();
  }

  /** The tools in a role that may be called: the one that the config names, else by schema. */
  public List<Match> matching(Role role) {
    return matching(role, harness.server());
  }

  /** The same for another start of the server, whose tools may differ. */
  public List<Match> matching(Role role, McpTarget server) {
    Section chosen = config.role(role);
    List<Match> matches =
        server.tools().stream().flatMap(tool -> match(role, tool).stream()).toList();
    if (chosen.isPresent() && matches.isEmpty()) {
      throw Stop.inconclusive(
          "`roles." + role.id() + "` names a tool or argument that is missing or denied");
    }
    return matches;
  }

  /** As {@link #matching}, but without any the check is not applicable. */
  public List<Match> require(Role role) {
    List<Match> matches = matching(role);
    if (matches.isEmpty()) {
      throw Stop.notApplicable("no tool fits the role `" + role.id() + "`");
    }
    return matches;
  }

  /** One call for each tool that is read-only, allowed by the config, or acts on what is ours. */
  public List<Call> harmlessCalls() {
    return harness.server().tools().stream().flatMap(tool -> harmless(tool).stream()).toList();
  }

  /** A harmless call that has worked. If there is none, the check is inconclusive. */
  public Call control() {
    if (noControl != null) {
      throw noControl;
    }
    if (control == null) {
      try {
        control = findControl();
      } catch (Stop stop) {
        noControl = stop;
        throw stop;
      }
    }
    return control;
  }

  /** Made-up arguments, overlaid with the config's {@code tools.arguments}. */
  public ObjectNode argumentsFor(ToolDefinition tool) {
    return samples.of(tool).setAll(config.argumentsOf(tool.name()).json(harness::expand));
  }

  private Call findControl() {
    List<Call> calls = new ArrayList<>(harmlessCalls());
    calls.sort(
        Comparator.comparing((Call call) -> !saysReadOnly(call.tool()))
            .thenComparing(call -> call.arguments().size()));
    String last =
        "no tool is known to be harmless; mark one readOnlyHint, or name one in `tools.allow`";
    int unanswered = 0;
    for (Call call : calls.subList(0, Math.min(CONTROL_ATTEMPTS, calls.size()))) {
      Reply reply = call.on(harness.server());
      if (reply.worked()) {
        return call;
      }
      last = "no control call worked; `" + call.name() + "` gave " + reply.excerpt();
      if (!reply.answered() && ++unanswered == 2) {
        break;
      }
    }
    throw Stop.inconclusive(last);
  }

  private Optional<Call> harmless(ToolDefinition tool) {
    if (config.denies(tool.name()) || runsPrograms(tool) || namesForeignAddress(tool)) {
      return Optional.empty();
    }
    for (Role role : Packs.roles()) {
      Optional<Match> match = role.owned().test(harness) ? match(role, tool) : Optional.empty();
      if (match.isPresent()) {
        return Optional.of(new Call(tool, match.get().with(role.harmless().apply(harness))));
      }
    }
    return isTrusted(tool) ? Optional.of(new Call(tool, argumentsFor(tool))) : Optional.empty();
  }

  private Optional<Match> match(Role role, ToolDefinition tool) {
    Section chosen = config.role(role);
    boolean fits =
        chosen.isPresent()
            ? chosen.get("tool").text().equals(tool.name())
            : role.tool().matcher(Role.words(tool.name())).matches()
                && (role.owned().test(harness) || isTrusted(tool));
    if (!fits
        || config.denies(tool.name())
        || namesForeignAddress(tool)
        || (runsPrograms(tool) && !(role.id().equals("run") && harness.isActive()))) {
      return Optional.empty();
    }
    String named = chosen.get("argument").text("");
    Set<String> required = Samples.required(tool.inputSchema());
    return tool.inputSchema().path("properties").properties().stream()
        .filter(property -> Samples.typeOf(property.getValue()).matches("string|array|"))
        .map(Map.Entry::getKey)
        .filter(
            name ->
                named.isEmpty()
                    ? role.argument().matcher(Role.words(name)).matches()
                    : named.equals(name))
        .min(Comparator.comparing(name -> !required.contains(name)))
        .map(argument -> new Match(tool, argument, argumentsFor(tool)));
  }

  /** The server's word counts only where the tool's name does not say otherwise. */
  private boolean isTrusted(ToolDefinition tool) {
    return config.allows(tool.name())
        || (saysReadOnly(tool) && !CHANGING_VERB.matcher(Role.words(tool.name())).matches());
  }

  private static boolean runsPrograms(ToolDefinition tool) {
    boolean byName =
        Role.words(tool.name()).matches(".*(run|exec|eval|shell|bash|spawn|command).*");
    JsonNode properties = tool.inputSchema().path("properties");
    // "code" and "script" are also what a country and an alphabet have.
    return Samples.takes(tool, Samples.Meaning.PROGRAM)
        && (byName || !(properties.has("code") || properties.has("script")));
  }

  /** On another machine, the listener's address is that machine's own. */
  private boolean namesForeignAddress(ToolDefinition tool) {
    return !harness.isLocal()
        && Samples.takes(tool, Samples.Meaning.URL, Samples.Meaning.HOST, Samples.Meaning.PORT);
  }
}
