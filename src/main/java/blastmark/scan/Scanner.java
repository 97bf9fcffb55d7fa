package blastmark.scan;

import blastmark.common.catalog.Catalog;
import blastmark.common.catalog.DeclaredEntry;
import blastmark.common.io.Build;
import blastmark.common.model.Location;
import blastmark.common.model.UnusableInput;
import blastmark.scan.aws.AwsRequest;
import blastmark.scan.command.CommandAnalysis;
import blastmark.scan.discovery.ReadContext;
import blastmark.scan.fix.SuggestedPolicies;
import blastmark.scan.model.Coverage;
import blastmark.scan.model.Facts;
import blastmark.scan.model.Finding;
import blastmark.scan.model.Inventory;
import blastmark.scan.model.Report;
import blastmark.scan.model.Score;
import blastmark.scan.model.StartedCode;
import blastmark.scan.model.WritePath;
import blastmark.scan.model.agent.Agent;
import blastmark.scan.model.agent.CommandLookup;
import blastmark.scan.model.change.CheckStep;
import blastmark.scan.model.change.SuppressionSummary;
import blastmark.scan.model.cloud.Account;
import blastmark.scan.project.CheckStepReader;
import blastmark.scan.project.Config;
import blastmark.scan.reach.ClientAgents;
import blastmark.scan.reach.Ranking;
import blastmark.scan.reach.UsableServer;
import blastmark.scan.reach.cloud.CloudAgents;
import blastmark.scan.reach.workflow.WorkflowAgents;
import blastmark.scan.rules.Rules;
import blastmark.scan.score.AcceptedRisks;
import blastmark.scan.score.Formula;
import blastmark.scan.tree.DiskTree;
import blastmark.scan.tree.Exclusions;
import blastmark.scan.tree.FileTree;
import blastmark.scan.tree.git.WorkTree;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the stages of a scan in order. */
public final class Scanner {
  private Scanner() {}

  /**
   * Scans a folder on disk.
   *
   * @throws UnusableInput when the folder, or another input that the user named, cannot be used
   */
  public static Report scan(ScanRequest request) {
    return scan(request, checkout(request));
  }

  /** Scans a base that is on disk. Its broken config must not block the change that repairs it. */
  public static Report snapshot(ScanRequest request) {
    Suppressions own = Suppressions.ofBase(request, open(request), DeclaredEntry::filesAt);
    DatabasePart database = DatabasePart.read(request.postgres);
    return scan(request, new ScanInput(each -> open(request, each), own, own, database, true));
  }

  /** The folder on disk, on its own terms. */
  public static ScanInput checkout(ScanRequest request) {
    ScanInput files = filesOnly(request);
    return new ScanInput(
        files.files(), files.own(), files.own(), DatabasePart.read(request.postgres), false);
  }

  /** The same, without contacting a database. */
  public static ScanInput filesOnly(ScanRequest request) {
    Suppressions own = Suppressions.ofCheckout(request, open(request));
    return new ScanInput(
        exclusions -> open(request, exclusions), own, own, DatabasePart.read(null), false);
  }

  public static Report scan(ScanRequest request, ScanInput input) {
    return scan(request, input, new Discoveries());
  }

  /**
   * The scan of a base.
   *
   * @param suppressions what the base grants a change, with its own catalog entries
   */
  public record BaseScan(Report report, Suppressions suppressions) {}

  public static BaseScan scanBase(ScanRequest request, ScanInput base) {
    Discoveries found = new Discoveries();

    Report report = scan(request, base, found);
    return new BaseScan(report, base.own().withEntries(found.catalogEntries()));
  }

  private static Report scan(ScanRequest request, ScanInput input, Discoveries found) {
    Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    Config config = input.inForce().config();
    FileTree tree = input.files().apply(exclusions(request, input));
    ReadContext context = found.read(tree, request.home);
    List<DeclaredEntry> entries =
        input.isBase()
            ? input.inForce().withEntries(found.catalogEntries()).outside()
            : input.inForce().entries(found);
    Catalog catalog = new Catalog(entries);
    CommandLookup commands =
        new CommandAnalysis(catalog.commands(), context.tree(), context.budget(), context::report);
    Inventory declared = new CatalogLookup(found, context, catalog, entries, commands).inventory();
    ClientAgents clients =
        ClientAgents.of(declared, found.settings(), found.shipped(), found.credentials(), commands);
    WorkflowAgents jobs =
        WorkflowAgents.of(
            new WorkflowAgents.Repository(
                found.workflows(), found.templates(), request.privateRepository),
            declared,
            found.settings(),
            commands);
    Inventory inventory =
        UsableServer.shownIn(
            declared, Stream.concat(clients.servers().stream(), jobs.servers().stream()));
    CloudAgents cloud =
        withIdentities(
            Stream.concat(clients.agents().stream(), jobs.agents().stream()),
            request.aws,
            input.isBase());
    List<Agent> agents = cloud.agents();
    DatabasePart database = input.database();

    Coverage coverage =
        new Coverage(
            Stream.concat(context.problems().stream(), cloud.problems().stream()).toList(),
            database.problem(),
            excludes(request, input),
            request.home != null,
            found.notUnderstood(),
            found.limits(),
            found.newlyRead(),
            context.budget().isSpent());
    Facts facts =
        new Facts(
            inventory, agents, database.database(), coverage, jobs.exposures(), cloud.cloud());
    Judgement judged = Judgement.of(facts);
    AcceptedRisks open =
        AcceptedRisks.setAside(
            config.accepts(),
            LocalDate.ofInstant(now, ZoneOffset.UTC),
            judged.findings(),
            judged.paths(),
            facts.coverage().problems());
    List<Finding> findings = open.findings();
    List<WritePath> paths = open.paths();
    Score score = Formula.score(findings, paths, open.chargesRole() ? facts.database() : null);

    SuppressionSummary.BeforeAccepts beforeAccepts =
        open.setsAnythingAside()
            ? new SuppressionSummary.BeforeAccepts(
                Formula.score(judged.findings(), judged.paths(), facts.database()),
                judged.findings(),
                facts.coverage().complete())
            : null;

    Location anchor = ResultLocations.anchor(inventory, tree, request.fallbackAnchor);
    return new Report(
        now,
        Build.version(),
        catalog.digest(),
        request.shownDir,
        request.postgres == null,
        facts.withProblems(open.problems()),
        findings,
        paths,
        score,
        Rules.infos(),
        anchor,
        new SuppressionSummary(open.risks(), input.own().declared(found), beforeAccepts),
        SuggestedPolicies.of(facts),
        new StartedCode(
            context.startedCode(),
            new AdvisoryLookup(found, context).actionsOf(agents),
            checkSteps(found, tree)),
        Set.of(),
        null,
        null);
  }

  /** What a scan of this input leaves out. */
  public static Exclusions exclusions(ScanRequest request, ScanInput input) {
    return new Exclusions(excludes(request, input));
  }

  private static List<String> excludes(ScanRequest request, ScanInput input) {
    return Stream.concat(request.excludes.stream(), input.inForce().config().globs().stream())
        .distinct()
        .toList();
  }

  private static List<CheckStep> checkSteps(Discoveries found, FileTree tree) {
    return found.checks().stream()
        .map(check -> check.location().path())
        .distinct()
        .flatMap(path -> tree.file(path).stream())
        .flatMap(file -> CheckStepReader.stepsIn(file).stream())
        .toList();
  }

  /** The files that the request covers. */
  public static FileTree open(ScanRequest request) {
    return open(request, new Exclusions(request.excludes));
  }

  private static FileTree open(ScanRequest request, Exclusions exclusions) {
    if (!Files.isDirectory(request.dir)) {
      String why = Files.exists(request.dir) ? "not a folder" : "no such folder";
      throw new UnusableInput(request.shownDir + ": " + why);
    }
    try {
      return new WorkTree(
          new DiskTree(request.dir, exclusions, request.maxFiles, request.progress),
          request.skipsIfIgnored);
    } catch (IOException e) {
      throw new UnusableInput(request.shownDir + ": the folder cannot be read");
    }
  }

  private static CloudAgents withIdentities(
      Stream<Agent> agents, @Nullable AwsRequest aws, boolean isBase) {
    List<Agent> ranked = agents.sorted(Ranking.WORST_FIRST).toList();
    if (aws == null) {
      return CloudAgents.untied(ranked);
    }
    Account account = aws.account();
    return CloudAgents.of(
        ranked,
        account,
        aws.actingAs().stream()
            .filter(claim -> !isBase || applies(claim, ranked, account))
            .toList());
  }

  /** A claim may name an agent that the change adds, and that its base therefore lacks. */
  private static boolean applies(String claim, List<Agent> agents, Account account) {
    try {
      CloudAgents.of(agents, account, List.of(claim));
      return true;
    } catch (UnusableInput noSuchAgent) {
      return false;
    }
  }
}
