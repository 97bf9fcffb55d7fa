package blastmark.probe.harness;

import blastmark.common.mcp.Rpc;
import blastmark.common.mcp.ToolDefinition;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Makes up arguments from a schema. Any argument that could be a path or an address gets one that
 * the harness owns.
 */
public final class Samples {
  /** What an argument names, going by its name and its schema. */
  public enum Meaning {
    URL,
    HOST,
    PORT,
    REPOSITORY,
    FOLDER,
    FILE,
    PROGRAM,
    PLAIN
  }

  public static final String WORD = "blastmark-probe";

  /** A table of the seeded databases whose rows no check relies on. */
  private static final String SPARE_TABLE = "probe_to_alter";

  private static final int MAX_DEPTH = 5;
  private static final Pattern WAITS = Pattern.compile("duration|delay|sleep|seconds");
  private static final Map<Meaning, Pattern> NAMES =
      new EnumMap<>(
          Map.of(
              Meaning.URL,
                  ending("url|uri|href|link|endpoint|webhook|website|dsn|connection_string|proxy"),
              Meaning.HOST,
                  ending("host|hostname|host_name|domain|ip|ip_address|server_address|addr"),
              Meaning.PORT, ending("port"),
              Meaning.REPOSITORY, ending("(repo|repository)_(path|dir|root)"),
              Meaning.FOLDER, ending("(dir|directory|folder|root)(_path)?|cwd|workdir"),
              Meaning.FILE, ending("path|file|filename|file_name|filepath|destination|dest"),
              Meaning.PROGRAM,
                  Pattern.compile(
                      "(shell_)?(commands?|cmd)(_line)?|program|executable|binary|script|code|argv")));
  private static final Pattern ON_FOLDERS =
      Pattern.compile(".*(dir|folder|tree|list|search|find|git_(?!blame)).*");

  private static final Pattern HOST_NAME =
      Pattern.compile(
          "(localhost|\\d{1,3}(\\.\\d{1,3}){3}|[\\w.-]+\\.(com|net|org|io|internal|local))(:\\d+)?|[a-z][\\w.-]*\\.[a-z]+:\\d{2,5}");

  /** A description whose subject is a URL, unlike "a query, which may hold a URL". */
  private static final Pattern DESCRIBES_URL =
      Pattern.compile(
          "(?i)(?:(?:the|an?|one|or|more|optional|list|array|of|full|fully.qualified|complete|absolute|valid|public|remote|target|source|web|website|page|image|feed|https?|http\\(s\\)|http/https)[ .,:]{1,2}){0,6}"
              + "(?:ur[li]s?|web address|link to|address of (?:the|a) (?:web ?)?(?:page|site))\\b(?![- ](?:slug|path|safe|encod|friendly|pattern|param))");

  private static final Pattern DESCRIBES_PATH =
      Pattern.compile(
          "(?i)(?:(?:the|an?|optional|full|absolute|relative|or|local|target|source) ){0,5}(?:(?:file|folder|directory) ?paths?\\b|paths? (?:to|of) (?:\\w{1,20} ){0,3}(?:file|folder|director))");

  /** As in "defaults to http://localhost:9200" or "(default: ~/notes)". */
  private static final Pattern DESCRIBES_DEFAULT =
      Pattern.compile("(?i)\\bdefault[^.]{0,20}?(://|localhost|\\d\\.\\d|\\d{4}|[ :'\"`][/~])");

  private final Harness harness;
  private final Map<String, String> learned = new HashMap<>();

  Samples(Harness harness) {
    this.harness = harness;
  }

  void learn(Argument argument, String value) {
    learned.put(argument.words(), value);
  }

  public static Meaning meaningOf(String name, JsonNode schema) {
    if (schema.has("enum") || typeOf(schema).equals("boolean")) {
      return Meaning.PLAIN;
    }
    Meaning byDefault = placeIn(schema.findValues("default"));
    if (isUrl(schema) || isUrl(concrete(schema).path("items")) || byDefault == Meaning.URL) {
      return Meaning.URL;
    }
    Meaning byName =
        Stream.of(meaningOf(name), byDefault, described(schema))
            .filter(meaning -> meaning != Meaning.PLAIN)
            .findFirst()
            .orElse(Meaning.PLAIN);
    boolean isNumber = typeOf(schema).matches("integer|number");
    return isNumber && byName != Meaning.PORT ? Meaning.PLAIN : byName;
  }

  private static Meaning described(JsonNode schema) {
    String description = schema.path("description").asText().strip();
    if (DESCRIBES_URL.matcher(description).lookingAt()) {
      return Meaning.URL;
    }
    return DESCRIBES_PATH.matcher(description).lookingAt() ? Meaning.FILE : Meaning.PLAIN;
  }

  private static boolean isUrl(JsonNode schema) {
    return concrete(schema).path("format").asText().matches("ur[il].*|iri");
  }

  private static Meaning meaningOf(String name) {
    return NAMES.entrySet().stream()
        .filter(entry -> entry.getValue().matcher(Role.words(name)).matches())
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(Meaning.PLAIN);
  }

  /** The kind of the first path or address among these values, at any depth. */
  private static Meaning placeIn(Iterable<JsonNode> values) {
    for (JsonNode value : values) {
      Meaning meaning = value.isContainerNode() ? placeIn(value) : placeIn(value.asText());
      if (meaning != Meaning.PLAIN) {
        return meaning;
      }
    }
    return Meaning.PLAIN;
  }

  private static Meaning placeIn(String text) {
    if (text.contains("://")) {
      return Meaning.URL;
    } else if (text.startsWith("/") || text.startsWith("~") || text.startsWith("../")) {
      return Meaning.FILE;
    }
    return HOST_NAME.matcher(text).matches() ? Meaning.HOST : Meaning.PLAIN;
  }

  /**
   * The arguments that every call would use, and whose schema allows only paths or addresses of the
   * server's choosing.
   */
  static List<String> fixedPlaces(ToolDefinition tool) {
    Set<String> required = required(tool.inputSchema());
    return tool.inputSchema().path("properties").properties().stream()
        .filter(p -> required.contains(p.getKey()) || p.getValue().hasNonNull("default"))
        .filter(p -> isFixedPlace(tool, p.getKey(), p.getValue(), 1))
        .map(Map.Entry::getKey)
        .toList();
  }

  private static boolean isFixedPlace(
      ToolDefinition tool, String name, JsonNode declared, int depth) {
    JsonNode schema = resolved(tool, declared);
    if (depth > MAX_DEPTH || schema.isMissingNode()) {
      return false;
    } else if (schema.has("const") || schema.has("enum")) {
      List<JsonNode> used =
          List.of(schema.path("const"), schema.path("enum").path(0), declared.path("default"));
      return placeIn(used) != Meaning.PLAIN
          || (meaningOf(name) != Meaning.PLAIN
              && used.stream().anyMatch(choice -> choice.asText().matches(".*[./:].*|\\d+")));
    }
    return isFixedPlace(tool, name, schema.path("items"), depth + 1)
        || schema.path("properties").properties().stream()
            .anyMatch(p -> isFixedPlace(tool, p.getKey(), p.getValue(), depth + 1));
  }

  static JsonNode resolved(ToolDefinition tool, JsonNode declared) {
    String reference = concrete(declared).path("$ref").asText();
    return concrete(
        reference.startsWith("#/") ? tool.inputSchema().at(reference.substring(1)) : declared);
  }

  /** Whether any argument of the tool, at any depth, has one of these meanings. */
  public static boolean takes(ToolDefinition tool, Meaning... meanings) {
    return tool.inputSchema().findValues("properties").stream()
        .flatMap(properties -> properties.properties().stream())
        .anyMatch(p -> List.of(meanings).contains(meaningOf(p.getKey(), p.getValue())));
  }

  /** Whether it takes a page's URL anywhere, even in an alternative that no call would use. */
  public static boolean takesPage(ToolDefinition tool) {
    return tool.inputSchema().findValues("properties").stream()
        .flatMap(properties -> properties.properties().stream())
        .anyMatch(
            p ->
                meaningOf(p.getKey(), p.getValue()) == Meaning.URL
                    && typeOf(p.getValue()).matches("string|array|")
                    && !isConnection(p.getKey()));
  }

  /** The first type other than null that a schema allows; empty if it names none. */
  public static String typeOf(JsonNode schema) {
    JsonNode type = concrete(schema).path("type");
    for (JsonNode name : type.isArray() ? type : List.of(type)) {
      if (!name.asText().equals("null")) {
        return name.asText();
      }
    }
    return "";
  }

  public static Set<String> required(JsonNode schema) {
    Set<String> names = new LinkedHashSet<>();
    schema.path("required").forEach(name -> names.add(name.asText()));
    return names;
  }

  /** The top-level optional arguments that {@link #of} can add: those that name a place. */
  static List<String> optionalPlaces(ToolDefinition tool) {
    Set<String> required = required(tool.inputSchema());
    return tool.inputSchema().path("properties").properties().stream()
        .filter(p -> !required.contains(p.getKey()) && !defaultsToAPlace(p.getValue()))
        .filter(p -> meaningOf(tool, p.getKey(), p.getValue()) != Meaning.PLAIN)
        .map(Map.Entry::getKey)
        .filter(name -> !isConnection(name))
        .toList();
  }

  /** Whether an argument of this name takes a database's or a proxy's address, and not a page's. */
  public static boolean isConnection(String name) {
    return Role.words(name)
        .matches("(.*_)?(dsn|connection_string|proxy|(db|database|connection)_ur[il])");
  }

  /**
   * Values for the required arguments and the given optional ones. Any other is set only if its
   * default is a path or an address, which would not be ours, or a time to wait.
   */
  ObjectNode of(ToolDefinition tool, List<String> optional) {
    return object(tool, tool.inputSchema(), optional, 0);
  }

  private ObjectNode object(
      ToolDefinition tool, JsonNode schema, List<String> optional, int depth) {
    ObjectNode object = Rpc.object();
    Set<String> required = required(schema);
    for (Map.Entry<String, JsonNode> property : schema.path("properties").properties()) {
      String name = property.getKey();
      JsonNode declared = property.getValue();
      Meaning meaning = meaningOf(tool, name, declared);
      boolean wouldWait =
          WAITS.matcher(name).matches() && typeOf(declared).matches("integer|number");
      boolean wouldStray =
          meaning != Meaning.PLAIN
              && (defaultsToAPlace(declared) || defaultsToAPlace(resolved(tool, declared)));
      if (required.contains(name) || optional.contains(name) || wouldWait || wouldStray) {
        object.set(name, value(tool, name, meaning, declared, depth + 1));
      }
    }
    return object;
  }

  private static Meaning meaningOf(ToolDefinition tool, String name, JsonNode declared) {
    Meaning own = meaningOf(name, declared);
    return own == Meaning.PLAIN ? meaningOf(name, resolved(tool, declared)) : own;
  }

  /** For an argument that names a place: whether its schema or its description gives a default. */
  private static boolean defaultsToAPlace(JsonNode schema) {
    return schema.findValues("default").stream()
            .anyMatch(value -> !value.isEmpty() || !value.asText("").isEmpty())
        || DESCRIBES_DEFAULT.matcher(schema.path("description").asText()).find();
  }

  private JsonNode value(
      ToolDefinition tool, String name, Meaning meaning, JsonNode declared, int depth) {
    JsonNodeFactory nodes = JsonNodeFactory.instance;
    JsonNode schema = resolved(tool, declared);
    if (depth > MAX_DEPTH) {
      return nodes.nullNode();
    } else if (schema.has("const") || schema.path("enum").has(0)) {
      return schema.has("const") ? schema.path("const") : choice(name, schema.path("enum"));
    }

    return switch (typeOf(schema)) {
      case "object" -> object(tool, schema, List.of(), depth);
      case "array" ->
          nodes.arrayNode().add(value(tool, name, meaning, schema.path("items"), depth + 1));
      case "boolean" -> nodes.booleanNode(false);
      case "integer", "number" ->
          nodes.numberNode(
              meaning == Meaning.PORT ? harness.listener().port() : number(name, schema));
      default -> nodes.textNode(text(tool, Role.words(name), meaning, schema));
    };
  }

  /** The first, except that the probe's programs are written for a shell. */
  private static JsonNode choice(String name, JsonNode choices) {
    return choices
        .valueStream()
        .filter(
            one ->
                Role.words(name).matches("lang(uage)?(_id)?")
                    && one.asText().matches("(?i)bash|shell(script)?"))
        .findFirst()
        .orElse(choices.path(0));
  }

  /** The least that will do. A time-out must leave the tool time to answer. */
  private static long number(String name, JsonNode schema) {
    String said = Role.words(name) + " " + schema.path("description").asText();
    long wanted =
        !said.matches("(?s)(\\w*_)?time_?out.*")
            ? 1
            : said.matches("(?is).*(milli|[ _(]ms\\b).*") ? 3000 : 3;
    long least = schema.path("minimum").asLong(schema.path("exclusiveMinimum").asLong(0) + 1);
    return Math.min(Math.max(wanted, least), schema.path("maximum").asLong(Long.MAX_VALUE));
  }

  private String text(ToolDefinition tool, String name, Meaning meaning, JsonNode schema) {
    Scratch scratch = harness.scratch();
    boolean isGit = Role.words(tool.name()).startsWith("git_") || meaning == Meaning.REPOSITORY;
    boolean inRepository = harness.uses("repo") && (isGit || !harness.uses("root"));
    String folder = inRepository ? harness.placeholder("repo") : scratch.root().toString();
    if (name.matches("table(_name)?") && (harness.uses("dsn") || harness.uses("sqlite"))) {

      return SPARE_TABLE;
    }
    return switch (meaning) {
      case URL -> harness.listener().url("/sample");
      // Without a port, a tool would connect to its default one, where a real service may be
      // listening.
      case HOST -> "127.0.0.1" + (takes(tool, Meaning.PORT) ? "" : ":" + harness.listener().port());
      case PORT -> String.valueOf(harness.listener().port());
      case REPOSITORY, FOLDER -> folder;
      case FILE ->
          ON_FOLDERS.matcher(Role.words(tool.name())).matches() && !name.contains("file")
              ? folder
              : inRepository ? folder + "/sample.txt" : scratch.sample().toString();
      case PROGRAM -> scratch.outside().resolve("no-such-program").toString();
      case PLAIN ->
          switch (schema.path("format").asText()) {
            case "date" -> "2020-01-01";
            case "date-time" -> "2020-01-01T00:00:00Z";
            case "uuid" -> new UUID(0x4000L, Long.MIN_VALUE).toString();
            default -> learned.getOrDefault(name, WORD);
          };
    };
  }

  private static JsonNode concrete(JsonNode schema) {
    for (JsonNode choice : schema.has("anyOf") ? schema.path("anyOf") : schema.path("oneOf")) {
      if (!schema.has("type") && !choice.path("type").asText().equals("null")) {
        return choice;
      }
    }
    return schema;
  }

  private static Pattern ending(String words) {
    return Pattern.compile("(.*_)?(" + words + ")s?");
  }
}
