package blastmark.scan.command;

import blastmark.common.catalog.command.LibraryEntry;
import blastmark.scan.command.CodeTokens.Kind;
import blastmark.scan.command.CodeTokens.Token;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows a library through one file: from its import to the clients that are made from it, and to
 * what those return. It goes by names, whatever their scope.
 */
final class LibraryValues {
  /** The name under which a JavaScript file exports its one value. */
  static final String DEFAULT_EXPORT = "default";

  /** A name may be used above the line that sets it, and so may that line's own source. */
  private static final int ROUNDS = 3;

  private static final Set<String> IMPORTS =
      Set.of("require", "import", "import_module", "__import__");

  private static final Set<String> SENDS = Set.of("post", "put", "patch", "request", "urlopen");

  private static final Set<String> BEFORE_A_VALUE = Set.of("await", "new", "(");

  /**
   * @param entry null if the catalog lacks it
   */
  record Library(String name, @Nullable LibraryEntry entry) {}

  private final CodeOutline code;

  /** The imported names, and those that are set outside functions or on an object. */
  private final Map<String, Library> shared;

  private final Map<String, Library> local = new HashMap<>();

  /** For each name in a dotted chain, the library that the chain has come from so far. */
  private final @Nullable Library[] libraries;

  private final int[] starts;

  private final Receivers receivers;

  /** For a name that holds one of a library's functions, that function's own name. */
  private final Map<String, String> originals = new HashMap<>();

  /**
   * @param imported by name, and by the module's own name in quotes
   */
  LibraryValues(CodeOutline code, Map<String, Library> imported) {
    this.code = code;
    shared = new HashMap<>(imported);
    libraries = new Library[code.size()];
    starts = new int[code.size()];
    receivers = new Receivers(code);
    int known = 0;
    for (int round = 0; round < ROUNDS && shared.size() + local.size() > known; round++) {
      known = shared.size() + local.size();
      for (int i = 0; i < code.size(); i++) {
        if (code.token(i).kind() == Kind.NAME) {
          follow(i);
        }
      }
    }
  }

  Map<String, Library> shared() {
    return shared;
  }

  @Nullable Library at(int index) {
    return libraries[index];
  }

  /** Whether the chain starts at the library or a client, and not at one function's variable. */
  boolean isDirect(int index) {
    return !local.containsKey(code.token(starts[index]).text())
        || shared.containsKey(code.token(starts[index]).text());
  }

  /** Whether the value of the chain is given a name. */
  boolean isAssigned(int index) {
    return code.token(beforeChain(index)).is("=");
  }

  private void follow(int i) {
    int owner = code.owner(i);
    starts[i] = owner < 0 ? i : starts[owner];
    Library library = owner >= 0 && libraries[owner] != null ? libraries[owner] : named(i);
    libraries[i] = library;
    if (library != null && (owner < 0 || libraries[owner] == null)) {
      passOn(library, i);
    }
    LibraryEntry entry = library == null ? null : library.entry();
    if (library != null
        && entry != null
        && !code.token(i + 1).isSignIn("(.=")
        && (owner >= 0 || code.token(i).is("fetch"))) {
      for (String name : receivers.of(i)) {
        if (entry.takesAddress() && (owner < 0 || SENDS.contains(code.token(i).text()))) {
          local.putIfAbsent(name, library);
        }
        originals.putIfAbsent(name, code.token(i).text());
      }
    }
  }

  /** The name under which the library has the function that is called here. */
  String calledName(int call) {
    String written = code.token(call).text();
    return starts[call] == call ? originals.getOrDefault(written, written) : written;
  }

  private @Nullable Library named(int i) {
    String name = code.token(i).text();
    int owner = code.owner(i);
    if (IMPORTS.contains(name) && code.token(i + 1).is("(")) {
      return shared.get('"' + code.token(i + 2).text());
    } else if (owner >= 0) {
      String before = code.token(owner).text();
      boolean isOwn = before.equals("self") || before.equals("this") || before.equals("globalThis");
      return shared.get(isOwn ? name : before + "." + name);
    } else if (code.token(i - 1).is(".") && !code.token(i - 2).is(".")) {
      return null;
    } else if (code.language() == Language.RUBY) {
      // Only a constant means the library: `Net`, and not a variable called `net`.
      String constant =
          Character.isUpperCase(name.charAt(0)) ? "::" + name.toLowerCase(Locale.ROOT) : name;
      return shared.getOrDefault(constant, shared.getOrDefault(name, local.get(name)));
    }
    return shared.getOrDefault(name, local.get(name));
  }

  private int beforeChain(int index) {
    int at = starts[index] - 1;
    while (code.token(at).kind() != Kind.STRING && BEFORE_A_VALUE.contains(code.token(at).text())) {
      at--;
    }
    return at;
  }

  private void passOn(Library library, int index) {
    int at = beforeChain(index);
    Token before = code.token(at);
    String function = code.functionAt(index).name();
    if (before.is("=") && code.token(at - 1).is("}")) {
      for (int i = at - 2;
          i > at - 20 && (code.token(i).kind() == Kind.NAME || code.token(i).is(","));
          i--) {
        name(i, library);
      }
    } else if (before.is("=")) {
      // There may be a type, as in `client: Client = …`.
      boolean isTyped = code.token(at - 2).is(":");
      name(isTyped || code.token(at - 1).isSignIn("?|") ? at - 3 : at - 1, library);
    } else if (before.is(":") && code.token(at - 2).isSignIn("(,") && !code.isCall(index)) {
      // A parameter of this type.
      name(at - 1, library);
    } else if (before.is("with")) {
      int end = code.endOf(at + 1, ":,\n");
      name(code.token(end - 2).is("as") ? end - 1 : -1, library);
    } else if (before.is(DEFAULT_EXPORT)) {
      shared.putIfAbsent(DEFAULT_EXPORT, library);
    } else if (!function.isEmpty() && (before.is("return") || before.is("yield"))) {
      local.putIfAbsent(function, library);
    }
  }

  private void name(int index, Library library) {
    Token name = code.token(index);
    boolean isOption = code.token(index - 1).isSignIn("(,") && code.token(index + 1).is("=");
    if (name.kind() == Kind.NAME && !isOption) {
      boolean isShared = code.token(index - 1).is(".") || code.functionAt(index).name().isEmpty();
      (isShared ? shared : local)
          .putIfAbsent(name.is("exports") ? DEFAULT_EXPORT : name.text(), library);
    }
  }

  /** What an importing file can reach: the shared names, and the functions that return a value. */
  Map<String, Library> exported() {
    Map<String, Library> exported = new HashMap<>(shared);
    for (CodeBlocks.Function function : code.blocks().functions()) {
      Optional.ofNullable(local.get(function.name()))
          .ifPresent(library -> exported.putIfAbsent(function.name(), library));
    }
    return exported;
  }
}
