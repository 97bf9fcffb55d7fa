package blastmark.scan;

import blastmark.common.catalog.Advisories;
import blastmark.common.catalog.DeclaredDependency;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.model.PackageRef;
import blastmark.scan.discovery.ReadContext;
import blastmark.scan.model.StartedCode.ActionRelease;
import blastmark.scan.model.VulnerableRelease;
import blastmark.scan.model.agent.Agent;
import blastmark.scan.model.workflow.StepSource;
import blastmark.scan.server.DeclaredConfig;
import blastmark.scan.server.DeclaredServer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the servers, bridges and actions whose releases have an advisory. */
final class AdvisoryLookup {
  /** The comment in {@code uses: owner/action@COMMIT # v1.2.3}. */
  private static final Pattern RELEASE_COMMENT =
      Pattern.compile("#.*?\\b(v?\\d++\\.\\d++\\.\\d++)");

  /** The start of {@code @modelcontextprotocol/server-github} or {@code @a/mcp-server-b}. */
  private static final Pattern SERVER_PREFIX =
      Pattern.compile("^@(?:modelcontextprotocol/|[^/]++/mcp-)server-");

  private record Installed(String manifest, String name) {}

  private final Discoveries found;
  private final ReadContext context;
  private final Map<Installed, PackageRef> installed = new HashMap<>();
  private final Map<String, List<String>> linesByPath = new HashMap<>();

  AdvisoryLookup(Discoveries found, ReadContext context) {
    this.found = found;
    this.context = context;
  }

  /** Only what a server may run is kept, since a repository can have a million dependencies. */
  private void findInstalled() {
    Set<String> started =
        found.configs().stream()
            .flatMap(config -> config.servers().stream())
            .flatMap(DeclaredServer::packages)
            .map(PackageRef::name)
            .collect(Collectors.toSet());
    for (DeclaredDependency dependency : found.dependencies()) {
      String manifest = dependency.location().path();
      PackageRef pkg = dependency.pkg();
      if (started.contains(pkg.name())) {
        installed.put(new Installed(manifest, pkg.name()), pkg);
      }
      if (pkg.name().contains("server-") && started.contains(commandOf(pkg))) {
        installed.putIfAbsent(new Installed(manifest, commandOf(pkg)), pkg);
      }
    }
  }

  /**
   * Where {@code @modelcontextprotocol/server-github} is installed, {@code npx mcp-server-github}
   * runs it, and not the imitation that has this name.
   */
  private static String commandOf(PackageRef pkg) {
    return SERVER_PREFIX.matcher(pkg.name()).replaceFirst("mcp-server-");
  }

  List<VulnerableRelease> all() {
    findInstalled();
    Stream<VulnerableRelease> ofServers =
        found.configs().stream()
            .flatMap(config -> config.servers().stream().flatMap(each -> of(each, config)));
    Stream<VulnerableRelease> ofActions =
        found.workflows().stream()
            .flatMap(workflow -> workflow.jobs().values().stream())
            .flatMap(job -> job.steps().stream())
            .flatMap(step -> of(step.source()));
    return Stream.concat(ofServers, ofActions).distinct().toList();
  }

  private Stream<VulnerableRelease> of(DeclaredServer server, DeclaredConfig config) {
    return server
        .packages()
        .map(pkg -> inUse(pkg, config.project()))
        .flatMap(
            pkg ->
                Advisories.of(pkg).stream()
                    .map(
                        advisory ->
                            new VulnerableRelease(
                                server.location(),
                                server.name(),
                                pkg.name(),
                                Objects.requireNonNullElse(pkg.version(), ""),
                                advisory,
                                pkg)));
  }

  /** Told no version, npx runs the project's own copy. */
  private PackageRef inUse(PackageRef pkg, String project) {
    String manifest = project.isEmpty() ? "package.json" : project + "/package.json";
    return pkg.version() == null && pkg.ecosystem() == PackageRef.Ecosystem.NPM
        ? installed.getOrDefault(new Installed(manifest, pkg.name()), pkg)
        : pkg;
  }

  private Stream<VulnerableRelease> of(StepSource step) {
    if (!Advisories.mention(step.action())) {
      return Stream.empty();
    }
    String version = releaseOf(step);
    return Stream.of(step.version(), version)
        .flatMap(each -> Advisories.ofAction(step.action(), each).stream())
        .map(
            each ->
                new VulnerableRelease(step.location(), null, step.action(), version, each, null));
  }

  /**
   * The actions that run in these agents' workflows, for which an advisory may yet be published.
   */
  List<ActionRelease> actionsOf(List<Agent> agents) {
    Set<String> files =
        agents.stream().map(agent -> agent.location().path()).collect(Collectors.toSet());
    return found.workflows().stream()
        .flatMap(workflow -> workflow.jobs().values().stream())
        .map(job -> job.steps().stream().map(step -> step.source()).toList())
        .filter(steps -> steps.stream().anyMatch(step -> files.contains(step.location().path())))
        .flatMap(List::stream)
        .filter(step -> !step.version().isEmpty())
        .map(step -> new ActionRelease(step.location().path(), step.action(), step.version()))
        .distinct()
        .toList();
  }

  private String releaseOf(StepSource step) {
    String release = step.version().matches("\\p{XDigit}{40}") ? commented(step) : "";
    return release.isEmpty() ? step.version() : release;
  }

  /** The release that a commit stands for, by the comment that update tools keep beside it. */
  private String commented(StepSource step) {
    List<String> lines = linesByPath.computeIfAbsent(step.location().path(), this::lines);
    int line = step.location().line();
    Matcher comment = RELEASE_COMMENT.matcher(line <= lines.size() ? lines.get(line - 1) : "");
    return comment.find() ? comment.group(1) : "";
  }

  private List<String> lines(String path) {
    Optional<SourceFile> file = context.tree().file(path);
    try {
      return file.isPresent() ? file.get().text().lines().toList() : List.of();
    } catch (UnreadableFile e) {
      context.report(e.in(path));
      return List.of();
    }
  }
}
