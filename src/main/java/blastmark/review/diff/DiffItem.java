package blastmark.review.diff;

import blastmark.common.model.Labelled;
import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.scan.model.Limit;
import blastmark.scan.model.change.AcceptLimit;
import blastmark.scan.model.change.Cause;
import blastmark.scan.model.change.Difference;
import blastmark.scan.model.change.Difference.Kind;
import blastmark.scan.model.change.Difference.Move;
import blastmark.scan.stored.Within;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One thing that a report shows, in a form in which any two reports can be compared. */
final class DiffItem {
  /** The parts of a scan that may be left out. */
  enum Part {
    FILES,
    DATABASE,
    CLOUD
  }

  /** The policy in front of a server. Its terms are empty unless they are stored whole. */
  record ServerPolicy(ItemKey server, String terms) {}

  /** What an item lets a shell run unasked. */
  enum Runs {
    NOTHING,
    /** A command that its rule names itself. */
    COMMAND,
    /** A command that its rule or hook reaches through a script. */
    SCRIPT,
    ANY_COMMAND
  }

  /** How an item comes about, which decides the row that shows it. */
  enum Origin {
    /** Someone writes it, as with a server, a rule or a hook. */
    WRITTEN,
    /** It follows from what is written on its line. */
    LINE,
    /** It follows from a server, or from an agent's settings as a whole. */
    SET_UP
  }

  final Kind kind;
  final String subject;
  final @Nullable Location location;

  /** For an {@linkplain #unnamed unnamed} item it holds the fingerprint, so it is never shown. */
  ItemKey key;

  ItemKey shownKey;

  /** The items that an unnamed one may be an edit of. */
  @Nullable ItemKey group;

  /** For a grant of a skill, a command or a subagent, its key without that file. */
  @Nullable ItemKey keyInAnyFile;

  /** Names it in a row, more plainly than its subject. */
  String title;

  Part part = Part.FILES;

  /** Of gaining it, or of losing a protection. An item that nobody has rated is not harmless. */
  Severity severity = Severity.MEDIUM;

  /** A higher level is more reach. */
  long level;

  String levelName = "";
  String detail = "";

  /** Any other fingerprint is an increase. */
  String fingerprint = "";

  /** The parts of the fingerprint that the report shows, by name. */
  Map<String, String> traits = Map.of();

  /** An accept's. A wider one is an increase, whatever its level. */
  AcceptLimit limit = AcceptLimit.UNSTATED;

  @Nullable ServerPolicy policy;
  List<String> agents = List.of();

  /** Wider items that include this one. While one of them is there, this one is not listed. */
  List<ItemKey> coveredBy = List.of();

  /** Files other than its own that it follows from. */
  Collection<String> sources = List.of();

  /** Whether it restricts an agent, so that losing it is the increase. */
  boolean protects;

  boolean guardsReading;

  /** One of the folders, hosts, users or plugins that a setting lists. */
  boolean isOpening;

  /** Set for a {@link Limit}. */
  Limit.@Nullable Kind limitKind;

  /** See {@link Limit#partOf}. */
  @Nullable ItemKey partOf;

  /** The servers that a protection is about. It may go when they all do. */
  List<String> restrictedServers = List.of();

  /** Whether it depends on the catalog or the rules, as well as on the files. */
  boolean derived;

  /** Whether only the catalog of commands shows it, so that a report of formula 1 may lack it. */
  boolean fromCommands;

  /** Whether it is a privilege in a database that Blastmark 0.1 did not look for. */
  boolean missingFromOlderDatabase;

  /** The servers and dependencies whose catalog entries give it. */
  List<ItemKey> origins = List.of();

  /** The servers that it is about: its origins, or those that it restricts or is handed to. */
  List<ItemKey> servers = List.of();

  /** Tells it from the other items of its server, whatever that server is called. */
  String nameInServer = "";

  /** Whether it rests on a guess from its server's name. */
  boolean guessed;

  Origin origin = Origin.WRITTEN;
  Runs runs = Runs.NOTHING;
  boolean isAllowRule;
  boolean isPlugin;
  boolean opensSandbox;
  boolean turnsApprovalsOff;

  /** For a finding, the items that it sums up. It changes only when one of them does. */
  List<ItemKey> sumsUp = List.of();

  /** The lines other than its own that bring it about, as a trifecta's parts do. */
  List<Location> causedAt = List.of();

  /** What it adds to its cause's row. Empty for its subject and detail. */
  String summary = "";

  /** For a row: whether a new item has taken the place of a lost one. */
  String howGained = "added";

  String howLost = "removed";

  @Nullable ServerEdit serverEdit;

  /** Set for a hook or a server of which only the code was edited. */
  CodeEdits.@Nullable Edit codeEdit;

  DiffItem(Kind kind, String name, String subject, @Nullable Location location) {
    this.kind = kind;
    this.key = new ItemKey(kind, name);
    this.shownKey = key;
    this.subject = subject;
    this.title = subject;
    this.location = location;
  }

  DiffItem describedAs(String words) {
    detail = words;
    return this;
  }

  /** Any increase is at least low. */
  DiffItem withSeverity(Severity power) {
    severity = power == Severity.INFO ? Severity.LOW : power;
    return this;
  }

  /** Takes a severity as a report stores it. One that this release does not know is high. */
  DiffItem withSeverity(String stored) {
    return withSeverity(Labelled.parse(Severity.class, stored).orElse(Severity.HIGH));
  }

  DiffItem atLevel(long rank, String name) {
    level = rank;
    levelName = name;
    return describedAs(name);
  }

  DiffItem withFingerprint(String digest, Map<String, String> shown) {
    fingerprint = digest;
    traits = shown;
    return this;
  }

  /**
   * Marks an item that has no name of its own, such as a hook. It is matched by its fingerprint,
   * and shown by its number among the items that share its name.
   */
  DiffItem unnamed(String digest, int number) {
    group = key;
    shownKey = new ItemKey(kind, key.name() + "/" + number);
    key = new ItemKey(kind, key.name() + "/" + digest);
    return withFingerprint(digest, Map.of());
  }

  /** A grant in one skill says nothing about another, so each file's is an item of its own. */
  DiffItem within(Within scope) {
    if (scope != Within.SETTINGS && location != null) {
      keyInAnyFile = key;
      key = key.inFile(location.path());
      shownKey = shownKey.inFile(location.path());
    }
    return this;
  }

  DiffItem titled(String words) {
    title = words;
    return this;
  }

  DiffItem forAgents(List<String> ids) {
    agents = ids;
    return this;
  }

  DiffItem in(Part scanned) {
    part = scanned;
    return this;
  }

  DiffItem coveredBy(List<ItemKey> wider) {
    coveredBy = wider;
    return this;
  }

  DiffItem followingFrom(Collection<String> paths) {
    sources = paths;
    return this;
  }

  DiffItem protecting(boolean restricts) {
    protects = restricts;
    return this;
  }

  DiffItem derivedFrom(List<ItemKey> keys) {
    derived = true;
    origins = keys;
    return this;
  }

  DiffItem ofServers(List<ItemKey> keys, String name) {
    servers = keys;
    nameInServer = name;
    return this;
  }

  DiffItem from(Origin how) {
    origin = how;
    return this;
  }

  DiffItem running(Runs what) {
    runs = what;
    return this;
  }

  DiffItem summedUpAs(String words) {
    summary = words;
    return this;
  }

  /** Gives the item to the agent that its own has become, as when a folder is renamed. */
  void moveToAgent(String from, String to) {
    UnaryOperator<ItemKey> moved = each -> each.withAgent(from, to);
    key = moved.apply(key);
    shownKey = moved.apply(shownKey);
    keyInAnyFile = keyInAnyFile == null ? null : moved.apply(keyInAnyFile);
    group = group == null ? null : moved.apply(group);
    partOf = partOf == null ? null : moved.apply(partOf);
    coveredBy = coveredBy.stream().map(moved).toList();
    sumsUp = sumsUp.stream().map(moved).toList();
    agents = agents.stream().map(id -> id.equals(from) ? to : id).toList();
  }

  DiffItem fromCommands(boolean only) {
    fromCommands = only;
    return this;
  }

  Stream<String> paths() {
    return Stream.concat(Stream.ofNullable(location).map(Location::path), sources.stream());
  }

  /** What happened to an item. It becomes a {@link Difference} once the comparison is complete. */
  record Moved(DiffItem item, Move move, String detail, Severity severity) {
    Moved rated(Severity other) {
      return new Moved(item, move, detail, other);
    }

    /** A deny or ask rule, or a hook that could refuse, that is gone or weaker. */
    boolean isLostGuard() {
      return item.protects
          && item.policy == null
          && (item.kind == Kind.POLICY || (item.kind == Kind.HOOK && move == Move.LOST));
    }

    Difference toDifference(Cause cause) {
      return new Difference(
          item.kind,
          move,
          item.shownKey.toString(),
          severity,
          item.level,
          item.fingerprint,
          item.subject,
          detail,
          item.location,
          item.agents,
          cause);
    }
  }

  Moved moved(Move move, String words) {
    return new Moved(this, move, words, severity);
  }
}
