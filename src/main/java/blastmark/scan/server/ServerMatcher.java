package blastmark.scan.server;

import blastmark.common.catalog.Catalog;
import blastmark.common.catalog.ConfiguredServer;
import blastmark.common.catalog.Entry;
import blastmark.common.catalog.Versions;
import blastmark.common.document.SourceFile;
import blastmark.common.launch.Endpoint;
import blastmark.common.launch.Target;
import blastmark.common.model.CommandEffect;
import blastmark.common.model.Effect;
import blastmark.common.model.OtherTools;
import blastmark.common.model.PackageRef;
import blastmark.common.model.Profile;
import blastmark.common.model.Tool;
import blastmark.common.secret.Placeholders;
import blastmark.common.shell.Word;
import blastmark.scan.fingerprint.Fingerprint;
import blastmark.scan.model.ClientConfig;
import blastmark.scan.model.Launch;
import blastmark.scan.model.Server;
import blastmark.scan.model.agent.CommandLookup;
import blastmark.scan.tree.FileTree;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows declared servers to the catalog. What it returns holds no raw value. */
public final class ServerMatcher {
  private static final Pattern READING_VERB =
      Pattern.compile("(?i)(?:get|list|read|search|describe|find|show|fetch|view|resolve|query).*");
  private static final Comparator<Server> WIDEST_FIRST =
      Comparator.comparing(Server::disabled)
          .thenComparingLong(server -> -writeTools(server.tools()))
          .thenComparing(Server::name);

  private final Catalog catalog;
  private final FileTree tree;
  private final CommandLookup commands;
  private final Wrappers wrappers;

  public ServerMatcher(Catalog catalog, FileTree tree, CommandLookup commands) {
    this.commands = commands;
    this.catalog = catalog;
    this.tree = tree;
    this.wrappers = new Wrappers(catalog, tree);
  }

  public ClientConfig match(DeclaredConfig config) {
    List<Server> servers =
        config.servers().stream()
            .map(
                server ->
                    wrappers.attach(
                        match(server, config),
                        server,
                        config.project(),
                        path -> file(config, path)))
            .toList();
    return new ClientConfig(
        config.path(),
        config.client(),
        config.project(),
        numbered(UnlistedTools.attach(servers), config.ofManyProjects()));
  }

  /**
   * Copies of a server in other files share its identity, whatever they are called there. Two in
   * one file are two servers, numbered in an order that does not depend on how the file is laid
   * out.
   *
   * @param ofManyProjects whether a name comes once for each project, which makes it a copy
   */
  private static List<Server> numbered(List<Server> servers, boolean ofManyProjects) {
    Function<Server, String> key =
        server ->
            server.identity()
                + " "
                + (ofManyProjects
                    ? server.name().replaceFirst(" \\(\\d++\\)$", "")
                    : server.name());
    Map<String, Integer> uses = new HashMap<>();
    Map<String, Integer> numbers = new HashMap<>();
    servers.stream()
        .sorted(WIDEST_FIRST)
        .forEach(
            server ->
                numbers.computeIfAbsent(
                    key.apply(server), first -> uses.merge(server.identity(), 1, Integer::sum)));
    return servers.stream()
        .map(
            server -> {
              int number = numbers.getOrDefault(key.apply(server), 1);
              return number == 1 ? server : server.withIdentity(server.identity() + "~" + number);
            })
        .toList();
  }

  private Server match(DeclaredServer declared, DeclaredConfig config) {
    List<ConfiguredServer> matches =
        declared.targets().stream()
            .flatMap(
                target ->
                    catalog
                        .entryFor(target)
                        .map(
                            entry ->
                                new ConfiguredServer(entry, target, path -> file(config, path)))
                        .stream())
            .toList();
    Optional<ConfiguredServer> widest =
        matches.stream()
            .max(Comparator.comparingLong(configured -> writeTools(configured.tools())));
    // A harmless server must not vouch for an unknown command that runs beside it.
    boolean explained =
        widest.isPresent()
            && (matches.size() == declared.targets().size()
                || writeTools(widest.get().tools()) > 0);
    return explained
        ? known(declared, config.project(), widest.get())
        : unknown(declared, config.project());
  }

  private Server known(DeclaredServer declared, String project, ConfiguredServer configured) {
    Entry entry = configured.entry();
    Profile base = entry.profile();
    List<Tool> tools =
        Stream.concat(configured.tools().stream(), unlisted(declared.filter(), configured))
            .filter(tool -> declared.filter().admits(tool.name()))
            .toList();
    List<String> settled =
        Stream.of(
                entry.toolNames(),
                tools.stream().map(Tool::name),
                declared.filter().denied().stream())
            .flatMap(names -> names)
            .toList();
    Profile profile =
        new Profile(
            base.catalogId(),
            base.declaredByUser(),
            base.capabilities(),
            base.untrustedContent(),
            base.privateData(),
            base.archived(),
            base.database(),
            configured.advice(),
            configured.readOnlySettings(),
            configured.readOnly()
                ? OtherTools.NONE
                : OtherTools.of(declared.filter().allowed(), settled),
            base.hasUnlistedTools());
    String database =
        base.database() == null || declared.databases().digest().isEmpty()
            ? ""
            : "@" + declared.databases().digest();
    Launch launch =
        launch(
            declared,
            project,
            configured.target(),
            entry.foldersInArguments() ? BroadFolders.of(configured.target()) : null,
            declared.fingerprintsWhenNarrowed().apply(configured.writeSwitches()));
    return new Server(
        declared.name(),
        declared.location(),
        entry.id() + database,
        launch,
        profile,
        configured.readOnly(),
        declared.disabled(),
        tools,
        declared.credentials(),
        declared.fingerprint());
  }

  /** An allow list may name a tool that is newer than the entry, and that tool may write. */
  private static Stream<Tool> unlisted(ToolFilter filter, ConfiguredServer configured) {
    List<String> allowed = filter.allowed();
    if (allowed == null || writeTools(configured.tools()) == 0) {
      return Stream.of();
    }
    Set<String> listed =
        configured.entry().tools().stream()
            .map(tool -> tool.tool().name())
            .collect(Collectors.toSet());
    return allowed.stream()
        .distinct()
        .filter(name -> !listed.contains(name) && !READING_VERB.matcher(name).matches())
        .map(name -> new Tool(name, Effect.WRITE, "tools_not_in_the_catalog", false));
  }

  private Server unknown(DeclaredServer declared, String project) {
    List<Target> targets = declared.targets();
    Target target =
        targets.stream()
            .filter(candidate -> catalog.entryFor(candidate).isEmpty())
            .reduce((first, last) -> last)
            .orElse(targets.get(0));
    Launch launch =
        launch(
            declared,
            project,
            target,
            null,
            declared.fingerprintsWhenNarrowed().apply(List.of()).stream()
                .map(print -> withToolLists(print, declared.filter()))
                .toList());
    PackageRef pkg = launch.pkg();
    String url = launch.url();
    String identity =
        pkg != null
            ? pkg.name()
            : url != null && !url.contains("…")
                ? url.substring(url.indexOf("//") + 2)
                : declared.name().toLowerCase(Locale.ROOT) + scope(target, project);
    return new Server(
        declared.name(),
        declared.location(),
        "unknown/" + identity,
        declared.filter().equals(ToolFilter.NONE)
            ? launch
            : launch.with(
                new Launch.ToolLists(
                    declared.fingerprint(),
                    declared.filter().allowed(),
                    declared.filter().denied())),
        NameGuess.of(declared.name(), target),
        false,
        declared.disabled(),
        List.of(),
        declared.credentials(),
        withToolLists(declared.fingerprint(), declared.filter()));
  }

  /** An unknown server has no tools to compare, so a change to its lists is a change to it. */
  private static String withToolLists(String fingerprint, ToolFilter filter) {
    if (filter.equals(ToolFilter.NONE)) {
      return fingerprint;
    }
    List<String> allowed = filter.allowed();
    String lists =
        (allowed == null ? "all" : new TreeSet<>(allowed).toString())
            + new TreeSet<>(filter.denied());
    return Fingerprint.extend(fingerprint, lists);
  }

  /** Scripts of two nested projects are two servers, even under one name. */
  private static String scope(Target target, String project) {
    boolean ownScript = target.script().matches("(?s)(?![/~]|\\w:).*[./].*");
    return ownScript && !project.isEmpty() && !project.equals("~") ? "@" + project : "";
  }

  private Launch launch(
      DeclaredServer declared,
      String project,
      Target target,
      @Nullable String broadFolder,
      List<String> whenNarrowed) {
    PackageRef pkg = target.pkg();
    Endpoint endpoint = target.endpoint();
    boolean unpinned = pkg != null && target.downloaded() && !Versions.isExact(pkg);
    return new Launch(
        declared.transport(),
        declared.command(),
        pkg,
        endpoint == null ? null : endpoint.shown(),
        declared.envKeys(),
        declared.headerNames(),
        declared.databaseUrlInArgs(),
        unpinned,
        broadFolder,
        runsDownloadedCode(declared, project),
        declared.fingerprintAtAnyVersion(),
        whenNarrowed,
        null);
  }

  /** Some clients split the command as a shell would, and none splits an argument. */
  private boolean runsDownloadedCode(DeclaredServer declared, String project) {
    List<String> words = Word.texts(declared.line());
    String line =
        words.stream()
            .skip(1)
            .map(word -> " '" + word.replace("'", "'\\''") + "'")
            .collect(Collectors.joining("", words.get(0), ""));
    return commands.ofText(line, project, declared.location()).stream()
        .anyMatch(use -> use.effect() == CommandEffect.RUNS_DOWNLOADED_CODE);
  }

  /** A file that a server's arguments name, relative to its project. */
  private Optional<SourceFile> file(DeclaredConfig config, String argument) {
    String path =
        argument.replaceFirst(
            "^\\$\\{(?:workspaceFolder|CLAUDE_PLUGIN_ROOT|CLAUDE_PROJECT_DIR)}/", "");
    boolean inTree =
        !config.project().equals("~")
            && !Placeholders.hasVariable(path)
            && !path.matches("(?s)[/~\\\\].*|\\w:.*");
    return inTree
        ? tree.file(config.project().isEmpty() ? path : config.project() + "/" + path)
        : Optional.empty();
  }

  private static long writeTools(List<Tool> tools) {
    return tools.stream().filter(tool -> tool.effect().isWritePath()).count();
  }
}
