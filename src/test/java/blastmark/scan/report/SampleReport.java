package blastmark.scan.report;

import blastmark.common.model.Capability;
import blastmark.common.model.CommandEffect;
import blastmark.common.model.Credential;
import blastmark.common.model.Dependency;
import blastmark.common.model.Effect;
import blastmark.common.model.Location;
import blastmark.common.model.Operation;
import blastmark.common.model.PackageRef;
import blastmark.common.model.Problem;
import blastmark.common.model.Profile;
import blastmark.common.model.Severity;
import blastmark.common.model.Tool;
import blastmark.scan.client.Clients;
import blastmark.scan.fix.SuggestedPolicies;
import blastmark.scan.model.ClientConfig;
import blastmark.scan.model.Coverage;
import blastmark.scan.model.Deduction;
import blastmark.scan.model.EnvName;
import blastmark.scan.model.Facts;
import blastmark.scan.model.Finding;
import blastmark.scan.model.Inventory;
import blastmark.scan.model.Launch;
import blastmark.scan.model.Report;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.model.Score;
import blastmark.scan.model.Server;
import blastmark.scan.model.Source;
import blastmark.scan.model.StartedCode;
import blastmark.scan.model.Transport;
import blastmark.scan.model.WritePath;
import blastmark.scan.model.agent.Access;
import blastmark.scan.model.agent.Agent;
import blastmark.scan.model.agent.AgentScore;
import blastmark.scan.model.agent.Autonomy;
import blastmark.scan.model.agent.CommandUse;
import blastmark.scan.model.agent.Hook;
import blastmark.scan.model.agent.TrifectaPart;
import blastmark.scan.model.change.Accept;
import blastmark.scan.model.change.AcceptLimit;
import blastmark.scan.model.change.AcceptedRisk;
import blastmark.scan.model.change.Cause;
import blastmark.scan.model.change.Change;
import blastmark.scan.model.change.Comparison;
import blastmark.scan.model.change.Difference;
import blastmark.scan.model.change.ScanGap;
import blastmark.scan.model.change.Suppression;
import blastmark.scan.model.change.SuppressionSummary;
import blastmark.scan.model.cloud.Account;
import blastmark.scan.model.cloud.ActionClass;
import blastmark.scan.model.cloud.AgentIdentity;
import blastmark.scan.model.cloud.Cloud;
import blastmark.scan.model.cloud.Grant;
import blastmark.scan.model.cloud.Identity;
import blastmark.scan.model.database.CredentialColumn;
import blastmark.scan.model.database.Database;
import blastmark.scan.model.database.FurtherWrite;
import blastmark.scan.model.database.OtherPower;
import blastmark.scan.model.database.Power;
import blastmark.scan.model.database.RoleDetails;
import blastmark.scan.model.database.Table;
import blastmark.scan.model.database.Trait;
import blastmark.scan.score.Formula;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds reports by hand, so that a renderer's test needs no scan. */
final class SampleReport {
  static final Location ENTRY = new Location(".mcp.json", 3);

  final List<ClientConfig> configs = new ArrayList<>();
  final List<Dependency> dependencies = new ArrayList<>();
  final List<EnvName> envNames = new ArrayList<>();
  final List<Agent> agents = new ArrayList<>();
  final List<Problem> problems = new ArrayList<>();
  final List<String> excludes = new ArrayList<>();
  final List<Finding> findings = new ArrayList<>();
  final List<WritePath> writePaths = new ArrayList<>();
  final List<Deduction> deductions = new ArrayList<>();
  @Nullable Database database;
  @Nullable String databaseProblem;
  @Nullable Cloud cloud;
  String dir = ".";
  boolean userConfigs = true;
  SuppressionSummary allowances = SuppressionSummary.NONE;
  @Nullable Comparison comparison;
  @Nullable Source source;

  /**
   * A report with something in every part, and {@code name} wherever a stranger chooses the text.
   */
  static SampleReport everywhere(String name) {
    SampleReport sample = new SampleReport();
    Location place = new Location("apps/" + name + "/.mcp.json", 7);
    Tool tool = new Tool(name, Effect.MONEY, name, false);
    sample.dir = name;
    sample.source = new Source(name, name, "0123456789".repeat(4));
    sample.server(name, place, profile(name, true), tool);
    sample.finding("archived_postgres_server", Severity.HIGH, name, place, 20);
    sample.finding("wal_level_not_logical", Severity.INFO, name, null, 0);
    sample.writePath(WritePath.Kind.TOOL, name, name, List.of(place), name, 4);
    sample.writePath(WritePath.Kind.TABLE, name, name, List.of(), name, 0);
    sample.dependencies.add(new Dependency(place, pkg(name), profile(name, false), List.of(tool)));
    sample.envNames.add(new EnvName(place, name));
    sample.problems.add(new Problem(place, name));
    sample.excludes.add(name);
    sample.databaseProblem = name;
    sample.agent(name, place, 80).link(name, name);
    sample.database(name, List.of(table(name, name, null)));
    return sample;
  }

  /** Adds an accept of each status, and a change with a difference of each kind. */
  SampleReport withAcceptsAndChange(String name) {
    Location place = new Location("apps/" + name + "/.mcp.json", 7);
    Accept accept =
        new Accept(name, name, LocalDate.of(2030, 1, 31), place, AcceptLimit.UNSTATED, "");
    AcceptedRisk.Item item =
        new AcceptedRisk.Item(
            AcceptedRisk.Kind.FINDING,
            Severity.HIGH,
            name,
            place,
            new AcceptLimit(Severity.HIGH, List.of(name)),
            List.of());
    allowances =
        new SuppressionSummary(
            List.of(
                new AcceptedRisk(accept, AcceptedRisk.Status.ACCEPTED, item),
                new AcceptedRisk(accept, AcceptedRisk.Status.EXPIRED, item),
                new AcceptedRisk(accept, AcceptedRisk.Status.UNMATCHED, null)),
            List.of(new Suppression(Suppression.Kind.ACCEPT, name, name, place)),
            null);
    List<Difference> all =
        Stream.of(Difference.Kind.values())
            .map(
                kind ->
                    new Difference(
                        kind,
                        Difference.Move.GAINED,
                        name,
                        Severity.MEDIUM,
                        0,
                        name,
                        name,
                        name,
                        place,
                        List.of(name),
                        new Cause(
                            name,
                            Severity.MEDIUM,
                            kind,
                            "gained",
                            name,
                            name,
                            place,
                            "Narrow it.")))
            .toList();
    // The grades of a saved report are a stranger's text too.
    Change.Graded standing = new Change.Graded(name, 50, false);
    List<Change.AgentMove> moves = List.of(new Change.AgentMove(name, 10, 80));
    comparison =
        Comparison.of(
            name,
            new Change(
                all,
                all,
                all,
                all,
                all,
                List.of(new ScanGap(ScanGap.Cause.UNREADABLE, name)),
                false,
                standing,
                standing,
                moves,
                "blastmark:0"),
            List.of());
    return this;
  }

  static Profile profile(@Nullable String catalogId, boolean declaredByUser) {
    Set<Capability> capabilities = Set.of(Capability.PAYMENTS, Capability.DATABASE, Capability.WEB);
    return new Profile(catalogId, declaredByUser, capabilities, true, true, false, null, null);
  }

  static Table table(String schema, String name, @Nullable String partitionRoot) {
    return new Table(
        schema,
        name,
        Set.of(Operation.DELETE, Operation.INSERT, Operation.UPDATE),
        Set.of(Operation.TRUNCATE),
        false,
        false,
        List.of("DELETE via view " + name),
        1200L,
        List.of(schema + ".lines"),
        List.of(schema + "_audit"),
        true,
        false,
        partitionRoot,
        71.256,
        Set.of(Trait.SENSITIVE, Trait.ROW_SECURITY));
  }

  SampleReport server(String name, Location place, Profile profile, Tool... tools) {
    Launch launch =
        new Launch(
            Transport.STDIO,
            name,
            pkg(name),
            null,
            List.of(name),
            List.of(name),
            false,
            true,
            null,
            false,
            "",
            List.of(),
            null);
    Server server =
        new Server(
            name,
            place,
            name,
            launch,
            profile,
            false,
            false,
            List.of(tools),
            List.of(credential(name, place)),
            "0".repeat(32));
    configs.add(
        new ClientConfig(
            place.path(), Clients.withId("claude_code").orElseThrow(), "", List.of(server)));
    return this;
  }

  SampleReport finding(
      String id, Severity severity, String subject, @Nullable Location place, int cost) {
    String key = id + ":" + subject;
    findings.add(new Finding(id, severity, key, key, subject, subject + " is at fault.", place));
    if (cost > 0) {
      deductions.add(new Deduction(id, key, subject, cost, false, severity.label() + " finding"));
    }
    return this;
  }

  SampleReport writePath(
      WritePath.Kind kind,
      String owner,
      String name,
      List<Location> places,
      String note,
      int cost) {
    String key = kind + ":" + owner + "." + name;
    WritePath path = new WritePath(key, kind, owner, name, Effect.DELETE, places, note);
    writePaths.add(path);
    String why = Formula.score(List.of(), List.of(path), null).deductions().get(0).note();
    deductions.add(
        new Deduction(Deduction.UNCHECKED_WRITE_PATH, key, path.subject(), cost, cost == 0, why));
    return this;
  }

  SampleReport agent(String name, Location place, int reach) {
    Access access = new Access(Capability.SHELL, name, place, true, false, true, Severity.HIGH);
    agents.add(
        new Agent(
            name,
            name,
            name,
            place,
            new AgentScore(reach, 0.5, 0.75),
            true,
            List.of(name),
            List.of(credential(name, place)),
            List.of(access),
            List.of(new TrifectaPart(TrifectaPart.Kind.WAY_OUT, name, place, false)),
            new Autonomy(
                List.of(),
                List.of(
                    new Hook(
                        name,
                        place,
                        "0".repeat(32),
                        List.of(
                            new CommandUse(
                                name,
                                List.of(name),
                                CommandEffect.PUSHES,
                                Capability.SOURCE_CONTROL,
                                false,
                                false)))),
                List.of(),
                List.of())));
    return this;
  }

  SampleReport link(String agent, String role) {
    Grant grant = new Grant(ActionClass.SECRETS_READ, List.of(role), true, false, List.of(role));
    Identity identity = new Identity(Identity.Kind.ROLE, role, role, List.of(grant), true, true);
    cloud =
        new Cloud(
            new Account(role, List.of(identity), List.of()),
            List.of(new AgentIdentity(agent, identity, ENTRY)));
    return this;
  }

  SampleReport database(String role, List<Table> tables) {
    RoleDetails details =
        new RoleDetails(
            Map.of(Power.CREATEDB, role),
            Map.of(role, role),
            List.of(role),
            List.of(new FurtherWrite(Operation.DELETE, role, role, true)),
            false,
            List.of(),
            List.of(new CredentialColumn(role, role)),
            Map.of(role, role),
            List.of(new OtherPower(OtherPower.Kind.UNJUDGED, role, role)));
    database =
        new Database(
            role,
            role,
            "16.4",
            "replica",
            false,
            false,
            tables,
            List.of(role),
            details,
            writes -> Set.of());
    return this;
  }

  Report build() {
    Facts facts =
        new Facts(
            new Inventory(configs, dependencies, envNames, List.of()),
            agents,
            database,
            new Coverage(
                problems,
                databaseProblem,
                excludes,
                userConfigs,
                List.of(),
                List.of(),
                List.of(),
                false),
            List.of(),
            cloud);
    int points = Math.max(0, 100 - deductions.stream().mapToInt(Deduction::points).sum());
    return new Report(
        Instant.parse("2026-01-02T03:04:05.678Z"),
        "1.2.3",
        "0123456789ab",
        dir,
        database == null,
        facts,
        findings,
        writePaths,
        new Score(points, 1, deductions),
        List.of(
            rule("archived_postgres_server", Severity.HIGH, "Archived Postgres server"),
            rule("unchecked_money_tool", Severity.MEDIUM, "Money moves with no check"),
            rule("wal_level_not_logical", Severity.INFO, "wal_level is not logical"),
            rule(Deduction.UNCHECKED_WRITE_PATH, Severity.INFO, "Write path with no check")),
        ENTRY,
        allowances,
        SuggestedPolicies.of(facts),
        StartedCode.NONE,
        Set.of("archived_postgres_server", "unchecked_money_tool"),
        comparison,
        source);
  }

  private static RuleInfo rule(String id, Severity severity, String title) {
    return new RuleInfo(id, severity, title, "Always.", "It is a risk.", "Use `${A_VARIABLE}`.");
  }

  private static PackageRef pkg(String name) {
    return new PackageRef(PackageRef.Ecosystem.NPM, name, name);
  }

  private static Credential credential(String name, Location place) {
    return new Credential(Credential.Kind.AWS, name, place, Severity.MEDIUM, false);
  }
}
