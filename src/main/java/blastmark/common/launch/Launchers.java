package blastmark.common.launch;

import blastmark.common.model.PackageRef;
import blastmark.common.secret.CredentialNames;
import blastmark.common.shell.Dialect;
import blastmark.common.shell.Options;
import blastmark.common.shell.Programs;
import blastmark.common.shell.Script;
import blastmark.common.shell.ShellCall;
import blastmark.common.shell.Word;
import blastmark.common.shell.Wrappers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows a command line through its launchers to the programs that it finally starts. */
public final class Launchers {
  private static final Pattern PLAIN_NAME = Pattern.compile("[\\p{L}\\p{N}._+-]{1,80}");
  private static final Pattern PYTHON = Pattern.compile("^(python|py)w?[\\d.]*$");
  private static final Pattern RELATIVE_PATH = Pattern.compile("(?s)(?![/~%]|\\w:).*[/\\\\].*");

  /** One family of launchers. */
  interface Launcher {
    List<Target> unwrap(String name, List<String> args, Target target, Launchers next);
  }

  private static final int MAX_STEPS = 200;
  private static final Pattern ASSIGNMENT = Pattern.compile("(?s)[A-Za-z_]\\w*+=.*");
  private static final Pattern WINDOWS_PROGRAM =
      Pattern.compile("(?is)((?:[a-z]:|%\\w++%)[\\\\/][^\"]*?\\.(?:exe|cmd|bat))(\\s.*)?");
  private static final Pattern PATH_WITH_SPACES =
      Pattern.compile("(?:[A-Za-z]:[\\\\/]|~?/)[^\\s:=]*+(?: \\w[^\\s:=]*+)++");
  private static final Pattern INSTALLED =
      Pattern.compile(".*node_modules/((?:@[^/]++/)?[^/.][^/]*+)(?:/.*)?");

  private final StrayValues strayValues = new StrayValues();
  private int steps;

  private Launchers() {}

  /** What the command starts: more than one target only when a shell runs several commands. */
  public static List<Target> targets(String command, List<String> args, Map<String, String> env) {
    return targets(command, args, env, "");
  }

  /** The same, for an entry that sets a working folder. */
  public static List<Target> targets(
      String command, List<String> args, Map<String, String> env, String folder) {
    Target start = new Target(env);
    start.enter(folder);
    List<List<String>> commands = split(command, args);
    Launchers launchers = new Launchers();
    List<Target> targets = ShellLaunchers.each(commands, start, launchers);
    for (Target target : targets) {
      PackageRef pkg = target.pkg();
      if (pkg != null && launchers.strayValues.mayBeSecret(pkg)) {
        target.forgetPackage();
      }
    }
    return targets.isEmpty() ? List.of(new Target(env)) : targets;
  }

  /** The name of the program that the client itself starts. */
  public static String commandName(String command, List<String> args) {
    List<String> words = split(command, args).stream().flatMap(List::stream).toList();
    StrayValues strayValues = new StrayValues();
    strayValues.note(words);
    return words.stream()
        .filter(word -> !isAssignment(word))
        .findFirst()
        .map(Programs::fileName)
        .filter(name -> PLAIN_NAME.matcher(name).matches() && !strayValues.mayBeSecret(name))
        .orElse("");
  }

  /** People also write a whole command line into {@code command}. */
  private static List<List<String>> split(String command, List<String> args) {
    String line = command.strip();
    Matcher windows = WINDOWS_PROGRAM.matcher(line);
    if (windows.matches()) {
      line = '"' + windows.group(1) + '"' + Objects.requireNonNullElse(windows.group(2), "");
    } else if (isPathWithSpaces(line)) {
      line = '"' + line + '"';
    }
    List<List<String>> commands = new ArrayList<>(Script.split(line, Dialect.COMMAND_LINE));
    if (!commands.isEmpty()) {
      commands.add(
          Stream.concat(commands.remove(commands.size() - 1).stream(), args.stream()).toList());
    }
    return commands;
  }

  private static boolean isPathWithSpaces(String line) {
    return line.length() < 1000
        && PATH_WITH_SPACES.matcher(line).matches()
        && line.substring(line.lastIndexOf(' ')).matches(".*[/\\\\].*")
        && launcher(Programs.name(line.substring(0, line.indexOf(' ')))) == null;
  }

  List<Target> run(List<String> words, Target target) {
    int start = 0;
    while (start < words.size() && isAssignment(words.get(start))) {
      target.assign(words.get(start++));
    }
    if (start == words.size() || ++steps > MAX_STEPS) {
      return List.of(target.running("", List.of()));
    }
    strayValues.note(words);
    String path = words.get(start);
    String name = Programs.name(path);
    List<String> args = words.subList(start + 1, words.size());
    if (WrapLaunch.is(name, args)) {
      return WrapLaunch.ofProgram(path, args, target, this);
    }
    if (RELATIVE_PATH.matcher(path).matches()) {
      // A launcher that the project supplies need not do what its name says.
      target.tamper();
    }
    Launcher launcher = Bridges.relays(name, args) ? Bridges::unwrap : launcher(name);
    // A server may be called `watch` or `script`, and `bundle` has other subcommands.
    return launcher != null && !wrapsNothing(name, args)
        ? launcher.unwrap(name, args, target, this)
        : file(path, name, args, target);
  }

  private static boolean wrapsNothing(String name, List<String> args) {
    return family(name) == null
        && Wrappers.includes(name)
        && Wrappers.first(name, Word.literals(args))
            .filter(wrapper -> !wrapper.command().isEmpty())
            .isEmpty();
  }

  /** A script or program, which may lie in an installed npm package. */
  List<Target> file(String path, String executable, List<String> args, Target target) {
    String slashed = path.replace('\\', '/');
    Matcher installed = INSTALLED.matcher(slashed);
    if (installed.matches() && !slashed.substring(installed.end(1)).contains("/../")) {
      return published(PackageSpecs.npm(installed.group(1)), false, args, target);
    }
    return List.of(
        target
            .running(
                slashed.contains("node_modules/.bin/") ? Programs.name(path) : executable, args)
            .inScript(path));
  }

  List<Target> published(
      @Nullable PackageRef pkg, boolean downloaded, List<String> args, Target target) {
    String name = pkg == null ? "" : pkg.name();
    if (pkg != null && WrapLaunch.is(name, args)) {
      return WrapLaunch.ofPackage(pkg, downloaded, args, target, this);
    }
    if (pkg != null && Bridges.relays(name, args)) {
      return Bridges.unwrap(
          name, args, target.through(pkg).fromPackage(pkg, downloaded, args), this);
    }
    Launcher tool =
        pkg != null && pkg.ecosystem() != PackageRef.Ecosystem.IMAGE ? launcher(name) : null;
    return tool != null && !wrapsNothing(name, args)
        ? tool.unwrap(name, args, target, this)
        : List.of(target.fromPackage(pkg, downloaded, args));
  }

  /**
   * A runner that is told both a package and a command may run a command from elsewhere, for which
   * the package must not vouch.
   */
  List<Target> foreign(List<String> packages, List<String> command, Target target) {
    if (packages.isEmpty() || command.isEmpty()) {
      return List.of();
    }
    List<String> own = CredentialNames.words(String.join(" ", packages), false);
    List<String> telling =
        CredentialNames.words(Programs.name(command.get(0)), false).stream()
            .filter(word -> !word.matches("mcp|server|cli"))
            .toList();
    boolean installed =
        !command.get(0).matches("(?s).*[/\\\\].*")
            && (telling.isEmpty() || telling.stream().anyMatch(own::contains));
    return installed ? List.of() : run(command, target.sibling());
  }

  /** Whether the line had too many commands, so that one unknown program stands for the rest. */
  boolean gaveUp() {
    return steps > MAX_STEPS;
  }

  static boolean isLauncher(String word) {
    return launcher(Programs.name(word)) != null;
  }

  private static @Nullable Launcher launcher(String name) {
    Launcher family = family(name);
    return family == null
            && (ShellCall.isShell(name) || name.equals("eval") || Wrappers.includes(name))
        ? ShellLaunchers::unwrap
        : family;
  }

  /** The launchers that say which package, image or URL the server is. */
  private static @Nullable Launcher family(String name) {
    return switch (PYTHON.matcher(name).replaceFirst("python")) {
      case "npx", "bunx", "pnpx", "npm", "pnpm", "yarn", "bun", "deno", "node", "tsx", "ts-node" ->
          NodeLaunchers::unwrap;
      case "uvx", "uv", "pipx", "python", "poetry", "pipenv", "pdm" -> PythonLaunchers::unwrap;
      case "docker", "podman", "nerdctl", "finch", "docker-compose", "podman-compose" ->
          ContainerLaunchers::unwrap;
      case "dnx" -> Launchers::dotnetTool;
      default -> Bridges.NAMES.contains(name) ? Bridges::unwrap : null;
    };
  }

  /** {@code dnx Azure.Mcp@1.0.0} starts a NuGet package, which the catalog names as a command. */
  private static List<Target> dotnetTool(
      String name, List<String> args, Target target, Launchers next) {
    String tool = args.isEmpty() ? "" : args.get(0).split("@", 2)[0];
    return List.of(
        tool.contains(".") && PLAIN_NAME.matcher(tool).matches() && !tool.startsWith("-")
            ? target.running(tool, args.subList(1, args.size()))
            : target.running(name, args));
  }

  /** A secret that was put before the package must not be taken for its name. */
  static Options options(List<String> words, Predicate<String> takesValue) {
    return Options.read(Word.literals(words), takesValue.or(CredentialNames::holdsSecret));
  }

  /** {@code withValue} names the options that take a value, separated by spaces. */
  static Options options(List<String> words, String withValue) {
    return options(words, List.of(withValue.split(" ", -1))::contains);
  }

  static boolean isAssignment(String word) {
    return ASSIGNMENT.matcher(word).matches();
  }
}
