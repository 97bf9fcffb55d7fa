package blastmark.common.launch;

import blastmark.common.model.PackageRef;
import blastmark.common.shell.Options;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A {@code blastmark wrap} on the way to a server, or one of Blastmark's own servers, as far as the
 * command line shows it. Its paths are raw, so it is no record.
 */
public final class WrapLaunch {
  private static final String NAME = "blastmark";

  /** The command's options, all of which take a value. A test holds the two equal. */
  public static final Set<String> OPTIONS =
      Set.of("--policy", "--lock", "--connector", "--url", "--header-env");

  private static final List<String> FHIR_SERVE = List.of("fhir", "serve");

  /** The commands that are servers themselves, with their options. */
  public static final Map<List<String>, Set<String>> SERVE_OPTIONS =
      Map.of(
          List.of("db", "serve"),
          Set.of("--policy", "--database", "--credentials", "--ledger"),
          FHIR_SERVE,
          Set.of("--policy", "--url", "--token-env", "--database", "--credentials", "--ledger"));

  private static final Pattern INSTALLED_PATH =
      Pattern.compile(
          "(?s)(?:/|~/|[A-Za-z]:/|(?:\\$HOME|\\$\\{(?:env:)?(?:HOME|userHome|USERPROFILE|LOCALAPPDATA)}|%(?:USERPROFILE|LOCALAPPDATA|APPDATA|ProgramFiles)%)/)[^$%]*+");
  private static final Pattern LOADS_CODE =
      Pattern.compile(
          "(?i)LD_PRELOAD|LD_AUDIT|LD_LIBRARY_PATH|DYLD_\\w++|BASH_ENV|NODE_OPTIONS|_?(?:JAVA_TOOL|JDK_JAVA|JAVA)_OPTIONS|npm_config_\\w++|BLASTMARK_(?!(?:AGENT|WITNESS|FHIR_WITNESS)_URL$|FHIR_TOKEN$)\\w++");

  /** They say which Java runs, which {@code .npmrc} is read, and where the budgets' totals lie. */
  private static final Pattern HOMES = Pattern.compile("(?i)HOME|USERPROFILE|JAVA_HOME");

  private static final Pattern INHERITED_PATH =
      Pattern.compile("\\$PATH|\\$\\{(?:env:)?PATH}|%PATH%", Pattern.CASE_INSENSITIVE);

  private final String program;
  private final boolean servesFhir;
  private final String policy;
  private final String lock;
  private final String connector;
  private final List<String> folders;
  private final @Nullable String doubt;

  private WrapLaunch(
      String program,
      boolean servesFhir,
      Options options,
      List<String> folders,
      @Nullable String doubt) {
    this.servesFhir = servesFhir;
    this.program = program;
    this.policy = String.join(" ", options.values("--policy"));
    this.lock = String.join(" ", options.values("--lock"));
    this.connector = String.join(" ", options.values("--connector"));
    this.folders = folders;
    this.doubt = doubt;
  }

  static boolean is(String name, List<String> args) {
    return name.equals(NAME) && !args.isEmpty() && (args.get(0).equals("wrap") || serves(args));
  }

  private static boolean serves(List<String> args) {
    return SERVE_OPTIONS.containsKey(subcommand(args));
  }

  private static List<String> subcommand(List<String> args) {
    return args.subList(0, Math.min(2, args.size()));
  }

  /** {@code path} is the program as the command names it. */
  static List<Target> ofProgram(String path, List<String> args, Target target, Launchers next) {
    String slashed = path.replace('\\', '/');
    boolean installed = !slashed.contains("/") || isInstalled(slashed);
    return unwrap(slashed, installed, args, target, next);
  }

  static List<Target> ofPackage(
      PackageRef pkg, boolean downloaded, List<String> args, Target target, Launchers next) {
    boolean ours = pkg.ecosystem() == PackageRef.Ecosystem.NPM && downloaded;
    List<Target> targets = unwrap("", ours, args, target, next);
    if (ours && serves(args)) {
      // The server is the package itself, so whether that is pinned matters.
      target.fromPackage(pkg, downloaded, args);
    }
    return targets;
  }

  private static boolean isInstalled(String path) {
    return INSTALLED_PATH.matcher(path).matches()
        && !path.contains("/../")
        && !path.matches("(?s)/++(?:\\./++)*+(?:proc|dev)/.*");
  }

  private static List<Target> unwrap(
      String program, boolean ours, List<String> args, Target target, Launchers next) {
    Options options =
        Launchers.options(
            args.subList(serves(args) ? 2 : 1, args.size()),
            option -> option.startsWith("--") && !option.equals("--help"));

    List<String> urls = options.values("--url");
    // A program that only has our name may do anything, so it stays a target of its own.
    List<Target> targets = new ArrayList<>();
    if (!ours) {
      targets.add(target.sibling().running(NAME, List.of()).inScript(program));
    }
    target.behind(
        new WrapLaunch(
            program,
            subcommand(args).equals(FHIR_SERVE),
            options,
            target.folders(),
            ours
                ? doubt(options, args, target)
                : "its `blastmark` is not shown to be the released program"));
    if (serves(args)) {
      targets.add(target.running(NAME, args));
      return targets;
    }
    if (!urls.isEmpty()) {
      targets.add(target.sibling().reaching(urls.get(0), headers(options)));
    }
    if (urls.isEmpty() || !options.rest().isEmpty()) {
      targets.addAll(next.run(options.rest(), target));
    }
    return targets;
  }

  private static @Nullable String doubt(Options options, List<String> args, Target target) {
    Set<String> known = SERVE_OPTIONS.getOrDefault(subcommand(args), OPTIONS);
    if (options.values("--policy").size() != 1) {
      return "it does not name exactly one policy";
    } else if (!known.containsAll(options.names())) {
      return "it has an option that this release does not know";
    } else if (target.mounts() != null) {
      return "it runs in a container, whose files the scan cannot see";
    } else if (target.tampered()
        || target.env().entrySet().stream().anyMatch(WrapLaunch::redirects)) {
      return "a variable, a launcher's option or an earlier command can change what it runs or reads";
    }
    return serves(args)
        ? null
        : WrapConnection.obstacle(options, headers(options).keySet()).orElse(null);
  }

  private static boolean redirects(Map.Entry<String, String> variable) {
    if (variable.getKey().equalsIgnoreCase("PATH")) {
      String folders = variable.getValue().replace('\\', '/');
      return Arrays.stream(folders.split(folders.contains(";") ? ";" : ":(?![^{]*+})", -1))
          .anyMatch(folder -> !isInstalled(folder) && !INHERITED_PATH.matcher(folder).matches());
    }
    if (HOMES.matcher(variable.getKey()).matches()) {
      String folder = variable.getValue().replace('\\', '/') + "/";
      return !isInstalled(folder) && !folder.equals("${" + variable.getKey() + "}/");
    }
    return LOADS_CODE.matcher(variable.getKey()).matches();
  }

  private static Map<String, String> headers(Options options) {
    Map<String, String> headers = new LinkedHashMap<>();

    options
        .values("--header-env")
        .forEach(
            header -> headers.put(header.split("[:=]", 2)[0].strip(), Target.FROM_ENVIRONMENT));
    return headers;
  }

  /** The program's name or path, with forward slashes; empty when a package runner finds it. */
  public String program() {
    return program;
  }

  /** Whether it is {@code fhir serve} that applies the policy, and not a proxy in front of that. */
  public boolean servesFhir() {
    return servesFhir;
  }

  public String connector() {
    return connector;
  }

  public String policy() {
    return policy;
  }

  /** Empty if it names no lock file. */
  public String lock() {
    return lock;
  }

  /** The changes of working folder that come before it, in order. */
  public List<String> folders() {
    return folders;
  }

  /** Why it cannot be relied on whatever its policy says, as a clause. */
  public @Nullable String doubt() {
    return doubt;
  }
}
