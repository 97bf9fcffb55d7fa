package blastmark.scan.command;

import blastmark.common.catalog.command.LibraryEntry;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Wildcard;
import blastmark.common.model.Capability;
import blastmark.common.model.CommandEffect;
import blastmark.common.model.Severity;
import blastmark.common.shell.Addresses;
import blastmark.scan.command.CodeTokens.Kind;
import blastmark.scan.command.CodeTokens.Token;
import blastmark.scan.command.LibraryValues.Library;
import blastmark.scan.model.agent.CommandUse;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what one file has its libraries do, as the catalog of libraries describes them. */
final class LibraryCalls {
  /** The start of a statement that writes, such as {@code DELETE FROM}, or the name of a script. */
  private static final Pattern WRITING_SQL =
      Pattern.compile(
          "\\s*+(?:INSERT INTO|insert into|DELETE FROM|delete from|UPDATE \\S++\\s++SET|update \\S++\\s++set"
              + "|(?:DROP|ALTER|CREATE) (?:TABLE|SCHEMA|DATABASE)|(?:drop|alter|create|truncate) table|TRUNCATE)\\s"
              + "|[\\w./-]*\\.sql$");

  /** {@code api_key}, {@code authToken} or {@code ACME_TOKEN}. */
  private static final Pattern CREDENTIAL =
      Pattern.compile(
          "(?i:\\w{0,40}(?:(?:api|write|secret|access|licen[sc]e)_?key|(?:api|auth|access|bot)_?token|client_?secret|dsn|webhook\\w{0,4}))"
              + "|[A-Z0-9_]{2,40}_(?:KEY|TOKEN)");

  /** {@code acme-sdk}, {@code @acme/api} or {@code acme_client}. */
  private static final Pattern NAMED_LIKE_A_CLIENT =
      Pattern.compile(".*[/_-](?:sdk|api|client)(?:[/_-].*)?");

  /** {@code base_url} or {@code host}. */
  private static final Pattern ADDRESS_OPTION =
      Pattern.compile("(?i).*(?:url|host|endpoint|_base)");

  /** {@code sqlite:///a.db}, or the name of a driver. */
  private static final Pattern SQLITE =
      Pattern.compile("(?:drizzle-orm/)?(?:better-|bun[:-])?sqlite3?(?:[+:]|$)");

  /** {@code SLACK_WEBHOOK} or {@code API_URL}. */
  private static final Pattern ADDRESS_VARIABLE =
      Pattern.compile("[A-Z_]{0,60}(?:URL|WEBHOOK|ENDPOINT)");

  /** Where a word starts in {@code putObject}. */
  private static final Pattern HUMP = Pattern.compile("(?<=[a-z0-9])(?=[A-Z])");

  private final CodeOutline code;
  private final CodeValues values;
  private final LibraryValues libraries;
  private final boolean namesThisMachine;
  private final Set<Library> onThisMachine = new HashSet<>();

  /** The variables that the file names and that hold a credential, such as {@code ACME_API_KEY}. */
  private final Set<String> credentials = new HashSet<>();

  /** By names such as {@code put_object}, which tell the library wherever its client came from. */
  private final Map<String, Library> byTellingName = new HashMap<>();

  private final List<CodeStep.Placed> steps = new ArrayList<>();

  LibraryCalls(
      CodeOutline code, CodeValues values, LibraryValues libraries, boolean namesThisMachine) {
    this.code = code;
    this.values = values;
    this.libraries = libraries;
    this.namesThisMachine = namesThisMachine;
  }

  static boolean namesThisMachine(CodeOutline code) {
    return code.tokens(0, code.size()).stream().anyMatch(LibraryCalls::isThisMachine);
  }

  private void note(Library library) {
    LibraryEntry entry = library.entry();
    if (entry != null) {
      entry.calls().stream()
          .flatMap(
              item ->
                  item.does().severity() == Severity.INFO ? Stream.empty() : item.names().stream())
          .filter(name -> name.contains("_") && !name.contains("*") && !name.contains("."))
          .forEach(name -> byTellingName.putIfAbsent(name, library));
    } else if (credentials.isEmpty()) {
      // The empty name shows that the search has been made.
      credentials.add("");
      code.tokens(0, code.size()).stream()
          .map(Token::text)
          .filter(text -> text.endsWith("_KEY") || text.endsWith("_TOKEN"))
          .limit(CodeOutline.MAX_TOKENS)
          .forEach(credentials::add);
    }
  }

  private @Nullable Library byName(int i) {
    boolean isMethod =
        !byTellingName.isEmpty()
            && code.token(i - 1).is(".")
            && code.isCall(i)
            && !code.token(i - 2).is("self")
            && !code.token(i - 2).is("this");
    return isMethod ? byTellingName.get(snakeCase(code.token(i).text())) : null;
  }

  List<CodeStep.Placed> steps() throws UnreadableFile {
    libraries.shared().values().stream()
        .distinct()
        .sorted(Comparator.comparing(Library::name))
        .forEach(this::note);
    for (int i = 0; namesThisMachine && i < code.size(); i++) {
      Library library = libraries.at(i);
      if (library != null && code.isCall(i) && pointsAtThisMachine(code.arguments(i))) {
        onThisMachine.add(library);
      }
    }
    Optional<Library> database =
        libraries.shared().values().stream()
            .filter(library -> library.entry() != null && library.entry().speaksSql())
            .min(Comparator.comparing(Library::name));
    for (int i = 0; i < code.size(); i++) {
      Library library = libraries.at(i) == null ? byName(i) : libraries.at(i);
      if (library != null && code.isCall(i)) {
        call(library, i);
      } else if (code.token(i).kind() == Kind.STRING
          && SQLITE.matcher(code.token(i).text()).lookingAt()) {
        steps.add(new CodeStep.Placed(new CodeStep.NamesSqlite(), "", List.of()));
      } else if (database.isPresent()
          && code.token(i).kind() == Kind.STRING
          && WRITING_SQL.matcher(code.token(i).text()).lookingAt()) {
        add(database.get(), "", CommandEffect.WRITES_DATABASE, i, true);
      }
    }
    return steps;
  }

  private void call(Library library, int i) throws UnreadableFile {
    LibraryEntry entry = library.entry();
    if (entry == null) {
      if (libraries.isDirect(i)) {
        boolean sends = looksLikeAService(library, i) && !onThisMachine.contains(library);
        add(
            library,
            "",
            sends ? CommandEffect.SENDS : CommandEffect.UNKNOWN,
            i,
            libraries.isAssigned(i));
      }
      return;
    }
    String name = snakeCase(libraries.calledName(i));
    String dotted = snakeCase(code.token(code.owner(i)).text()) + "." + name;
    for (LibraryEntry.Call item : entry.calls()) {
      boolean isAnyCall = item.names().isEmpty();
      boolean fits =
          isAnyCall
              ? libraries.isDirect(i)
              : item.names().stream()
                  .anyMatch(each -> Wildcard.matches(each, each.contains(".") ? dotted : name));
      if (fits && (item.with().isEmpty() || hasOneOf(item.with(), i))) {
        if (item.serves()) {
          steps.add(new CodeStep.Placed(new CodeStep.Serves(), code, i));
        } else if (item.does() != CommandEffect.SENDS || leavesThisMachine(library, entry, i)) {
          String shown = isAnyCall || entry.takesAddress() ? "" : " " + Names.program(name);
          add(library, shown, item.does(), i, isAnyCall && libraries.isAssigned(i));
        }
        return;
      }
    }
  }

  private static String snakeCase(String name) {
    return HUMP.matcher(name).replaceAll("_").toLowerCase(Locale.ROOT);
  }

  private boolean hasOneOf(List<String> words, int call) throws UnreadableFile {
    return values.argumentsInFull(call).stream().anyMatch(token -> words.contains(token.text()));
  }

  /** A library that the catalog lacks is judged by its names, and by being handed a credential. */
  private boolean looksLikeAService(Library library, int call) throws UnreadableFile {
    List<Token> arguments = values.argumentsInFull(call);
    for (int i = 0; i < arguments.size(); i++) {
      Token token = arguments.get(i);
      boolean isOption = i + 1 < arguments.size() && arguments.get(i + 1).isSignIn("=:");
      if (CREDENTIAL.matcher(token.text()).matches() || (isOption && token.is("token"))) {
        return true;
      }
    }
    String own = library.name().replaceAll("^@|[/_-].*", "").toUpperCase(Locale.ROOT) + "_";
    return credentials.stream().anyMatch(name -> name.startsWith(own))
        || code.token(call).text().endsWith("Client")
        || NAMED_LIKE_A_CLIENT.matcher(library.name()).matches();
  }

  /** An address that cannot be worked out is another host's, unless the script names this one. */
  private boolean leavesThisMachine(Library library, LibraryEntry entry, int call)
      throws UnreadableFile {
    if (!entry.takesAddress()) {
      return !onThisMachine.contains(library);
    }
    String address = code.token(call + 1).is("(") ? values.firstArgument(call) : "";
    return address.matches("(?s)https?://[\\w\\[].*")
        ? !isThisMachine(address)
        : !namesThisMachine || isSetElsewhere(call);
  }

  /** An address from the environment, with no default on this machine. */
  private boolean isSetElsewhere(int call) throws UnreadableFile {
    List<Token> arguments = values.argumentsInFull(call);
    return arguments.stream().anyMatch(token -> ADDRESS_VARIABLE.matcher(token.text()).matches())
        && arguments.stream()
            .anyMatch(
                token ->
                    token.is("environ") || token.is("getenv") || token.is("env") || token.is("ENV"))
        && arguments.stream().noneMatch(LibraryCalls::isThisMachine);
  }

  private static boolean pointsAtThisMachine(List<Token> arguments) {
    return arguments.stream()
        .anyMatch(
            token ->
                isThisMachine(token)
                    || (token.kind() == Kind.NAME
                        && ADDRESS_OPTION.matcher(token.text()).matches()));
  }

  private static boolean isThisMachine(Token token) {
    return token.is("AF_UNIX") || (token.kind() == Kind.STRING && isThisMachine(token.text()));
  }

  /** Also where a port or a path is filled in. */
  private static boolean isThisMachine(String text) {
    return (text.contains("localhost") || text.contains(".0.0.") || text.contains("::1"))
        && Addresses.isLoopback(text.split("[$" + CodeTokens.HOLE + "]", 2)[0]);
  }

  /**
   * @param onlyPrepares whether it does nothing by itself outside a function, as when a file makes
   *     a client for those that import it
   */
  private void add(
      Library library, String call, CommandEffect effect, int i, boolean onlyPrepares) {
    if (effect.severity() == Severity.INFO) {
      return;
    }
    LibraryEntry entry = library.entry();
    CommandUse use =
        new CommandUse(
            Names.program(library.name()) + call,
            List.of(),
            effect,
            entry == null ? Capability.WEB : entry.system(),
            entry != null && entry.mayReachPostgres(),
            entry == null);
    String function = code.functionAt(i).name();
    steps.add(
        new CodeStep.Placed(
            new CodeStep.Uses(
                use, entry != null && entry.speaksSql() && entry.database().equals("any")),
            onlyPrepares && function.isEmpty() ? CodeBlocks.AS_A_SCRIPT : function,
            code.blocks().at(i).branches()));
  }
}
