package blastmark.scan;

import blastmark.common.catalog.DeclaredDependency;
import blastmark.common.catalog.DeclaredEntry;
import blastmark.common.document.SourceFile;
import blastmark.common.model.Credential;
import blastmark.scan.client.Clients;
import blastmark.scan.client.CredentialFiles;
import blastmark.scan.client.ExtensionFiles;
import blastmark.scan.client.Extensions;
import blastmark.scan.client.LimitReader;
import blastmark.scan.client.NotUnderstoodReader;
import blastmark.scan.client.ServerListReader;
import blastmark.scan.client.SettingsReader;
import blastmark.scan.discovery.Discovery;
import blastmark.scan.discovery.ReadContext;
import blastmark.scan.model.EnvName;
import blastmark.scan.model.Limit;
import blastmark.scan.model.NotUnderstood;
import blastmark.scan.model.change.Suppression;
import blastmark.scan.model.permission.Setting;
import blastmark.scan.model.permission.Settings;
import blastmark.scan.model.workflow.TemplateLabels;
import blastmark.scan.model.workflow.Workflow;
import blastmark.scan.project.CheckStepReader;
import blastmark.scan.project.EnvFile;
import blastmark.scan.project.EnvFileReader;
import blastmark.scan.project.NpmManifestReader;
import blastmark.scan.project.PythonManifestReader;
import blastmark.scan.project.PythonProjects;
import blastmark.scan.server.DeclaredConfig;
import blastmark.scan.server.UserCatalogReader;
import blastmark.scan.tree.FileTree;
import blastmark.scan.workflow.AgenticSourceReader;
import blastmark.scan.workflow.DeclaredWorkflow;
import blastmark.scan.workflow.TemplateReader;
import blastmark.scan.workflow.WorkflowReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one walk of a tree found, before any of it is looked up or judged.
 *
 * @param shipped the settings of the plugins that the repository ships
 * @param pythonProjects not yet read: see {@link PythonProjects}
 * @param credentials those in the repository's environment files, and the user's credential files
 * @param checks the workflow steps that run Blastmark
 * @param unlisted the keys and files that no client lists
 */
record Discoveries(
    List<DeclaredConfig> configs,
    List<Settings> settings,
    List<Settings> shipped,
    List<Workflow> workflows,
    List<TemplateLabels> templates,
    List<DeclaredDependency> dependencies,
    List<SourceFile> pythonProjects,
    List<EnvName> databaseUrls,
    List<Credential> credentials,
    List<DeclaredEntry> catalogEntries,
    List<Suppression> checks,
    List<NotUnderstood> unlisted,
    List<Limit> limits) {

  Discoveries() {
    this(
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>());
  }

  /** Fills these lists. This is every kind of file that a scan reads. */
  ReadContext read(FileTree tree, @Nullable Path home) {
    List<SourceFile> extensionFiles = new ArrayList<>();
    Discovery discovery = new Discovery();
    Clients.embeddedSettingsReaders().forEach(reader -> discovery.with(reader, settings::add));
    ReadContext context =
        discovery
            .with(new ServerListReader(), configs::add)
            .with(new NpmManifestReader(), dependencies::add)
            .with(new PythonManifestReader(), dependencies::add)
            .with(new PythonProjects(), pythonProjects::add)
            .with(new EnvFileReader(), this::add)
            .with(new UserCatalogReader(), catalogEntries::add)
            .with(new CheckStepReader(), checks::add)
            .with(new SettingsReader(), settings::add)
            .with(new ExtensionFiles(), extensionFiles::add)
            .with(new NotUnderstoodReader(), unlisted::add)
            .with(new LimitReader(), limits::add)
            .with(new CredentialFiles(), credentials::add)
            .with(new WorkflowReader(), this::add)
            .with(new AgenticSourceReader(), workflows::add)
            .with(new TemplateReader(), templates::add)
            .run(tree, home);
    Extensions extensions = Extensions.read(extensionFiles, configs, settings, context, home);
    configs.clear();
    configs.addAll(extensions.configs());
    settings.addAll(extensions.settings());
    shipped.addAll(extensions.shipped());
    keepOnly(
        settings,
        context.toJudge(settings, file -> file.entries().size(), file -> file.location().path()));
    keepOnly(unlisted, context.toJudge(unlisted, key -> 0, key -> key.location().path()));
    return context;
  }

  private static <T> void keepOnly(List<T> all, List<T> kept) {
    all.subList(kept.size(), all.size()).clear();
  }

  /** A file that no client loads by its name is understood once a setting has led to it. */
  List<NotUnderstood> notUnderstood() {
    Set<String> read =
        Stream.of(
                configs.stream().map(DeclaredConfig::path),
                settings.stream().map(file -> file.location().path()),
                shipped.stream().map(file -> file.location().path()),
                newlyRead().stream().map(Setting.NewlyRead::path))
            .flatMap(paths -> paths)
            .collect(Collectors.toSet());
    return unlisted.stream()
        .filter(item -> !item.key().isEmpty() || !read.contains(item.location().path()))
        .toList();
  }

  List<Setting.NewlyRead> newlyRead() {
    Stream<Setting.NewlyRead> marked =
        settings.stream()
            .flatMap(file -> file.entries().stream())
            .filter(Setting.NewlyRead.class::isInstance)
            .map(Setting.NewlyRead.class::cast);
    // Blastmark 0.1 missed agents, and tools of those that it saw, in too many ways to list.
    Stream<Setting.NewlyRead> withAgents =
        workflows.stream()
            .filter(Discoveries::runsAnAgent)
            .map(workflow -> new Setting.NewlyRead(workflow.path(), null));
    return Stream.of(marked, new Extensions(configs, settings, shipped).newlyRead(), withAgents)
        .flatMap(places -> places)
        .distinct()
        .toList();
  }

  private static boolean runsAnAgent(Workflow workflow) {
    return workflow.jobs().values().stream()
        .flatMap(job -> job.steps().stream())
        .anyMatch(step -> !step.agents().isEmpty());
  }

  private void add(EnvFile file) {
    databaseUrls.addAll(file.databaseUrls());
    credentials.addAll(file.credentials());
  }

  private void add(DeclaredWorkflow declared) {
    workflows.add(declared.workflow());
    declared.servers().ifPresent(configs::add);
    unlisted.addAll(declared.notUnderstood());
  }
}
