package blastmark.review.diff;

import blastmark.common.model.Severity;
import blastmark.common.policy.Strictness;
import blastmark.review.diff.DiffItem.Moved;
import blastmark.scan.fingerprint.FingerprintForm;
import blastmark.scan.model.change.Difference.Kind;
import blastmark.scan.model.change.Difference.Move;
import blastmark.scan.model.change.ScanGap;
import blastmark.scan.stored.Keyring;
import blastmark.scan.stored.StoredAgent;
import blastmark.scan.tree.FolderNames;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sorts the items of two scans into more reach, less reach, and what cannot be told. */
final class Differences {
  /** These findings about a server take their severity from the database role, if one was read. */
  private static final Set<String> GRADED_BY_ROLE =
      Set.of("archived_postgres_server", "database_server_not_read_only");

  final List<Moved> increases = new ArrayList<>();
  final List<Moved> decreases = new ArrayList<>();
  final List<Moved> unverified = new ArrayList<>();
  final List<Moved> incomparable = new ArrayList<>();

  private final ComparedScan before;
  private final ComparedScan after;
  private final BlindSpots blindBefore;
  private final BlindSpots blindAfter;
  private final Set<ScanGap.Cause> fingerprintGaps = EnumSet.noneOf(ScanGap.Cause.class);
  final Set<ItemKey> narrowedServers = new HashSet<>();
  private final LostProtections protections;
  private final boolean usesCatalog;
  private final OverlookedSettings overlooked;
  final WiderGrants grantedBefore;
  private final WiderGrants grantedAfter;

  Differences(
      ComparedScan before,
      ComparedScan after,
      Moves moves,
      Predicate<String> isOnlyRepaired,
      CodeEdits.Tree later) {
    this.before = before;
    this.after = after;
    overlooked = new OverlookedSettings(before, after);
    grantedBefore = new WiderGrants(before, after);
    grantedAfter = new WiderGrants(after, before);
    blindBefore = new BlindSpots(before, after, isOnlyRepaired);
    blindAfter = new BlindSpots(after, before);
    protections = new LostProtections(before, after, moves, later);
    usesCatalog =
        Stream.concat(after.all(Kind.SERVER), after.all(Kind.DEPENDENCY)).findAny().isPresent();
    Pairing pairing = new Pairing(before, after, moves);
    for (DiffItem now : after.items().values()) {
      DiffItem old = pairing.counterpartOf(now);
      if (old == null) {
        judgeNew(now);
      } else {
        judgePair(old, now);
      }
    }
    pairing.lost().forEach(this::judgeLost);
    Restatements.dropFrom(this, before, after, moves);
    Replacements.dropFrom(this, pairing.lost());
    increases.replaceAll(this::rateForNewAgent);
  }

  /**
   * A client's first config hands it nothing that merely lies in the project, such as a {@code
   * .env} file.
   */
  private Moved rateForNewAgent(Moved gain) {
    DiffItem item = gain.item();
    if (item.kind != Kind.CREDENTIAL
        || item.part != DiffItem.Part.FILES
        || !item.servers.isEmpty()) {
      return gain;
    }
    DiffItem agent = after.items().get(new ItemKey(Kind.AGENT, item.agents.get(0)));
    boolean liesAround =
        agent != null
            && !before.has(agent.key)
            && agent.paths().noneMatch(path -> item.paths().anyMatch(path::equals));
    if (liesAround) {
      item.from(DiffItem.Origin.SET_UP);
    }
    return liesAround ? gain.rated(Severity.LOW) : gain;
  }

  /** The parts that only one scan saw, and the fingerprints that could not be compared. */
  Stream<ScanGap> gaps() {
    return Stream.of(
            fingerprintGaps.stream().map(Differences::fingerprintGap).toList(),
            blindBefore.describe("the earlier scan"),
            blindAfter.describe("the later scan"))
        .flatMap(List::stream);
  }

  private static ScanGap fingerprintGap(ScanGap.Cause cause) {
    return new ScanGap(
        cause,
        cause == ScanGap.Cause.OUTDATED_FINGERPRINTS
            ? "Scripts, command lines and rules: they could not be compared, because Blastmark 0.1 stored their fingerprints. To renew a report, run `blastmark scan --json` on its commit again; to renew an approval, run `blastmark approve` on a new scan."
            : "Scripts, command lines and rules: they could not be compared, because their fingerprints were sealed with another machine's key. Set the same "
                + Keyring.VARIABLE
                + " wherever you scan, approve and compare, or use --base.");
  }

  private void judgePair(DiffItem old, DiffItem now) {
    FingerprintForm.Match match = FingerprintForm.compare(old.fingerprint, now.fingerprint);
    if (now.limit.isWiderThan(old.limit)) {
      increases.add(now.moved(Move.CHANGED, "it covers more than before"));
    } else if (match == FingerprintForm.Match.SAME) {
      judgeLevel(old, now);
    } else if (now.isAllowRule) {
      // Its fingerprint needs a key that is not at hand, but what it lets run is compared by name.
      return;
    } else if (match == FingerprintForm.Match.UNKNOWN && !showsAnEdit(old, now)) {
      boolean outdated =
          Stream.of(old, now)
              .anyMatch(item -> FingerprintForm.of(item.fingerprint) == FingerprintForm.OUTDATED);
      fingerprintGaps.add(
          outdated ? ScanGap.Cause.OUTDATED_FINGERPRINTS : ScanGap.Cause.MISSING_KEY);
      incomparable.add(now.moved(Move.UNKNOWN, "an edit cannot be ruled out"));
    } else if (isPolicyNoLooser(old, now)) {
      decreases.add(now.moved(Move.CHANGED, "it is at least as strict as before"));
    } else if (now.serverEdit != null
        && old.serverEdit != null
        && now.serverEdit.onlyNarrows(old.serverEdit)) {
      narrowedServers.add(now.key);
      decreases.add(
          now.moved(
              Move.CHANGED,
              "it is read-only or behind a policy now, or its secrets are in variables"));
    } else if (now.serverEdit != null
        && old.serverEdit != null
        && now.serverEdit.onlyDropsTools(old.serverEdit)) {
      decreases.add(now.moved(Move.CHANGED, "its entry admits fewer tools"));
    } else {
      Severity severity =
          now.serverEdit != null && old.serverEdit != null
              ? now.serverEdit.since(old.serverEdit)
              : now.severity;
      increases.add(now.moved(Move.CHANGED, whatChanged(old, now)).rated(severity));
    }
  }

  /** Whether a server is read-only is the catalog's to say, so it proves no edit. */
  private static boolean showsAnEdit(DiffItem old, DiffItem now) {
    return now.traits.keySet().stream()
        .filter(name -> !name.equals(DiffItems.READ_ONLY))
        .anyMatch(name -> !Objects.equals(old.traits.get(name), now.traits.get(name)));
  }

  private void judgeLevel(DiffItem old, DiffItem now) {
    if (now.level == old.level || dependsOnUncomparedDatabase(now)) {
      return;
    }
    Moved moved = now.moved(Move.CHANGED, now.detail + "; before: " + old.levelName);
    if (now.kind == Kind.CAPABILITY && old.level == AgentItems.WRITES_IN_SANDBOX) {
      // Leaving a sandbox loses a protection, even where the agent asks first.
      moved = moved.rated(Severity.MEDIUM);
    }
    if (now.level > old.level && (isUnknownTo(before, now) || overlooked.explain(now))) {
      cannotCompare(now);
    } else if (now.level > old.level) {
      (isHidden(now, blindBefore, before) ? unverified : increases).add(moved);
    } else if (!isHidden(now, blindAfter, after)) {
      decreases.add(moved);
    }
  }

  /**
   * Formula 1 knew few commands, followed no scripts and skipped folders such as {@code build}, so
   * its silence proves nothing.
   */
  private boolean isUnknownTo(ComparedScan scan, DiffItem item) {
    return scan.report().score().formulaVersion() == 1
        && before.report().score().formulaVersion() != after.report().score().formulaVersion()
        && (item.fromCommands || wasSkippedByFirstRelease(item));
  }

  private static boolean wasSkippedByFirstRelease(DiffItem item) {
    return item.kind != Kind.ALLOWANCE
        && item.location != null
        && item.location.inRepository()
        && FolderNames.wasSkippedByFirstRelease(item.location.path());
  }

  private void cannotCompare(DiffItem now) {
    fingerprintGaps.add(ScanGap.Cause.OUTDATED_FINGERPRINTS);
    String missed =
        wasSkippedByFirstRelease(now)
            ? "read this folder"
            : now.fromCommands ? "judge such commands" : "read this setting";
    incomparable.add(now.moved(Move.UNKNOWN, "the earlier scan did not " + missed));
  }

  private void judgeNew(DiffItem now) {
    protections.noteNew(now);
    // A hook that can refuse an action also runs code, so a new one is an increase.
    boolean onlyProtects = now.protects && now.kind != Kind.HOOK;
    if (onlyProtects
        || isGapInNewSandbox(now)
        || LimitItems.followsItsPart(now, after, before)
        || grantedBefore.include(now)
        || blindBefore.lacks(now.part)) {
      return;
    }
    if (isUnknownTo(before, now) || overlooked.explain(now)) {
      cannotCompare(now);
      return;
    }
    boolean mayBeOld = isHidden(now, blindBefore, before) || dependsOnUncomparedDatabase(now);
    (mayBeOld ? unverified : increases)
        .add(now.moved(now.kind == Kind.APPROVAL_STEP ? Move.LOST : Move.GAINED, now.detail));
  }

  /** An agent that ran any command unasked, and no longer does, had all that a gap lets through. */
  private boolean isGapInNewSandbox(DiffItem now) {
    return now.opensSandbox
        && now.agents.stream().allMatch(id -> runsAnything(before, id) && !runsAnything(after, id));
  }

  private static boolean runsAnything(ComparedScan scan, String agent) {
    return Stream.of(StoredAgent.EVERYTHING, StoredAgent.ANY_COMMAND)
        .anyMatch(name -> scan.has(new ItemKey(Kind.APPROVAL_STEP, agent + "/" + name)));
  }

  private void judgeLost(DiffItem old) {
    boolean wentWithServer = old.policy != null && !after.has(old.policy.server());
    // Nothing says whether a setting that was not understood gave power or took it.
    if (wentWithServer
        || old.kind == Kind.NOT_UNDERSTOOD
        || LimitItems.followsItsPart(old, before, after)
        || (old.limitKind != null && after.report().coverage().limits() == null)
        || isUnknownTo(before, old)
        || isUnknownTo(after, old)
        || grantedAfter.include(old)
        || isHidden(old, blindAfter, after)) {
      return;
    }
    if (old.kind == Kind.APPROVAL_STEP) {
      decreases.add(old.moved(Move.GAINED, "no longer " + old.detail));
    } else if (old.protects && protections.isStillNeeded(old)) {
      increases.add(
          old.moved(Move.LOST, old.kind == Kind.HOOK ? "it could refuse an action" : old.detail));
    } else {
      // Without its catalog entry, a server's dangerous tools are no longer known. The checkout is
      // scanned with the base's entries, so its report cannot show which servers would lose one.
      boolean hidesTools = old.kind == Kind.ALLOWANCE && !old.fingerprint.isEmpty() && usesCatalog;
      (hidesTools ? increases : decreases)
          .add(old.moved(Move.LOST, old.kind == Kind.HOOK ? "" : old.detail));
    }
  }

  private static boolean isPolicyNoLooser(DiffItem old, DiffItem now) {
    return old.policy != null
        && now.policy != null
        && now.protects
        && (!old.protects || Strictness.isKept(old.policy.terms(), now.policy.terms()));
  }

  /** If one scan could not see an agent's file, that agent's credentials are not compared. */
  private boolean isHidden(DiffItem item, BlindSpots blind, ComparedScan blindScan) {
    return blind.hides(item)
        || (item.kind == Kind.CREDENTIAL
            && item.agents.stream()
                .filter(id -> !blindScan.hasAgent(id))
                .map(id -> new ItemKey(Kind.AGENT, id))
                .flatMap(
                    key ->
                        Stream.ofNullable(after.items().getOrDefault(key, before.items().get(key))))
                .anyMatch(blind::hides));
  }

  private boolean dependsOnUncomparedDatabase(DiffItem now) {
    return now.kind == Kind.FINDING
        && GRADED_BY_ROLE.contains(now.subject)
        && (blindBefore.lacks(DiffItem.Part.DATABASE) || blindAfter.lacks(DiffItem.Part.DATABASE))
        && (before.has(now.key)
            || (!now.origins.isEmpty() && now.origins.stream().allMatch(before::has)));
  }

  private static String whatChanged(DiffItem old, DiffItem now) {
    if (now.kind != Kind.SERVER) {
      return now.detail;
    }
    String shown =
        now.traits.keySet().stream()
            .filter(name -> !Objects.equals(old.traits.get(name), now.traits.get(name)))
            .map(name -> name + " " + old.traits.get(name) + " → " + now.traits.get(name))
            .collect(Collectors.joining("; "));
    return shown.isEmpty() ? "its arguments, its settings or the code that it runs" : shown;
  }
}
