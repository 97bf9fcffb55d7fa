package blastmark.connector.fhir;

import blastmark.common.mcp.McpFailure;
import blastmark.common.pg.DatabaseUrl;
import blastmark.common.pg.PostgresFailure;
import blastmark.connector.changelog.Slots;
import blastmark.connector.changelog.Subscription;
import blastmark.connector.db.Sessions;
import blastmark.connector.ledger.ActionLedger;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads the change log of a FHIR server's own database, through a temporary slot. */
final class FhirWitness implements AutoCloseable {
  /**
   * How long each side waits for the other.
   *
   * @param grace a transaction for a call to name it
   * @param forTransaction a call that has its answer
   */
  record Waits(Duration grace, Duration forTransaction) {
    static final Waits USUAL = new Waits(Duration.ofSeconds(30), Duration.ofSeconds(10));
  }

  private record Versions(DatabaseUrl url, String publication, Layout layout, Duration grace)
      implements Subscription<VersionLog> {
    @Override
    public VersionLog open(Connection catalog) {
      return new VersionLog(catalog, layout, grace);
    }

    /** Each {@link Watch} checks the tables itself, since a changed layout is no fault. */
    @Override
    public Optional<String> fault(Connection catalog) {
      return Optional.empty();
    }
  }

  private final VersionTables tables;
  private final ActionLedger ledger;
  private final Waits waits;
  private final Slots<VersionLog> slots;

  private FhirWitness(Versions versions, VersionTables tables, ActionLedger ledger, Waits waits) {
    this.tables = tables;
    this.ledger = ledger;
    this.waits = waits;
    this.slots = new Slots<>(versions, ledger);
  }

  /** Empty if the database has no known layout. */
  static Optional<FhirWitness> start(DatabaseUrl url, ActionLedger ledger, Waits waits)
      throws PostgresFailure {
    try (Connection database = Sessions.forCatalog(url, "witness")) {
      VersionTables tables = VersionTables.in(database).stream().findFirst().orElse(null);
      if (tables == null) {
        return Optional.empty();
      }
      Versions versions =
          new Versions(url, VersionTables.stemIn(database), tables.layout(), waits.grace());
      FhirWitness witness = new FhirWitness(versions, tables, ledger, waits);
      witness.slots.start(() -> {});
      witness.slots.prepare();
      return Optional.of(witness);
    } catch (SQLException e) {
      throw Sessions.failure(e);
    }
  }

  /** Call it before the request is sent. Empty if the layout is no longer the one that is known. */
  Optional<Watch> watch(String requestId, List<String> types) {
    Watch watch = new Watch(slots.lease());
    if (watch.fault != null || watch.open(requestId, types)) {
      return Optional.of(watch);
    }
    watch.close();
    return Optional.empty();
  }

  @Override
  public void close() {
    slots.close();
  }

  /** The witnessing of one call, from before its request until its verdict. */
  final class Watch implements AutoCloseable {
    private final Slots<VersionLog>.Lease lease;
    private VersionLog.@Nullable Window window;
    private @Nullable String fault;

    private Watch(Slots<VersionLog>.Lease lease) {
      this.lease = lease;
      this.fault = lease.fault().orElse(null);
    }

    private boolean open(String requestId, List<String> types) {
      try {
        VersionTables now =
            tables.refreshed(log().database()).filter(it -> it.store(types)).orElse(null);
        if (now == null) {
          return false;
        } else if (now.isPublished()) {
          window = log().watch(requestId, types);
        } else {
          fault = "not every version table is published; run `blastmark fhir init`";
        }
      } catch (SQLException e) {
        fault = Sessions.failure(e).getMessage();
      }
      return true;
    }

    private VersionLog log() {
      return lease.listener();
    }

    /** Whether the log was being read when the request was sent. */
    boolean isOpen() {
      return window != null;
    }

    Layout layout() {
      return tables.layout();
    }

    /** Why the log is not being read, with no value or credential. */
    Optional<String> fault() {
      return Optional.ofNullable(fault).or(lease::whyEnded);
    }

    /** Empty if the log shows no transaction of the call's, nor that it had nothing to write. */
    Optional<Judgement> judge(Answer answer, FhirHttp server) {
      if (window == null) {
        return Optional.empty();
      }
      try {
        return judge(answer, server, window, Instant.now().plus(waits.forTransaction()));
      } catch (SQLException e) {
        // Its message could quote an id.
        fault =
            "a query of the version tables failed with SQLSTATE "
                + e.getSQLState()
                + "; run `blastmark fhir check`";
        return Optional.empty();
      }
    }

    private Optional<Judgement> judge(
        Answer answer, FhirHttp server, VersionLog.Window window, Instant deadline)
        throws SQLException {
      Supplier<Binding> binding = () -> Binding.of(window.requestId, answer, window.transactions());
      BooleanSupplier isBound = () -> !binding.get().isEmpty();
      LogComparison.Unchanged unchanged = claim -> earlierVersion(claim, server);
      if (!catchUp(deadline) || (answer.kind() == Answer.Kind.REFUSED && !isBound.getAsBoolean())) {
        return Optional.empty();
      }
      boolean hadNothingToWrite = !isBound.getAsBoolean() && changedNothing(answer, unchanged);
      // A version that the tables had just now could still be the call's own, committed late.
      if (!(hadNothingToWrite || await(isBound, deadline)) || !catchUp(deadline)) {
        return Optional.empty();
      }
      Binding bound = binding.get();
      if (bound.isEmpty() && (window.lostSome() || !hadNothingToWrite)) {
        return Optional.empty();
      }
      Predicate<Claim> isContested = claim -> mayHaveOtherWriter(claim, bound, window);
      Findings findings =
          new Findings(
              new ContentComparison(server.base(), answer.claims()),
              layout().contentHasLabels()
                  ? null
                  : new ServedLabels(
                      server, Instant.now().plus(waits.forTransaction()), isContested),
              layout().splitsBundles());
      return Optional.of(
          new LogComparison(answer, bound, findings, isContested).judge(unchanged, ledger));
    }

    /**
     * Whether the log shows what a refused call asked for. With no request id or version to go by,
     * that may be the call's own work or another client's.
     */
    boolean showsRefusedWrite(Answer answer, FhirHttp server) {
      ContentComparison contents = new ContentComparison(server.base(), List.of());
      return window != null
          && answer.status() != 0
          && !answer.isConflict()
          && window.transactions().stream()
              .filter(it -> !Binding.isOfAnotherRequest(answer, it))
              .flatMap(it -> it.versions().stream())
              .anyMatch(
                  it -> answer.claims().stream().anyMatch(claim -> it.isAskedFor(claim, contents)));
    }

    /** Whether another transaction may have changed the resource since the call began. */
    private boolean mayHaveOtherWriter(Claim claim, Binding bound, VersionLog.Window window) {
      try {
        List<LoggedTransaction> own = bound.all();
        return !catchUp(Instant.now().plus(waits.forTransaction()))
            || window.lostSome()
            || window.transactions().stream()
                .filter(it -> !own.contains(it))
                .anyMatch(it -> it.versions().stream().anyMatch(version -> version.isOf(claim)));
      } catch (SQLException e) {
        return true;
      }
    }

    private boolean changedNothing(Answer answer, LogComparison.Unchanged unchanged)
        throws SQLException {
      for (Claim claim : answer.claims()) {
        if (!claim.isRefused() && unchanged.versionOf(claim).isEmpty()) {
          return false;
        }
      }
      return answer.kind() == Answer.Kind.ACCEPTED;
    }

    private Optional<Version> earlierVersion(Claim claim, FhirHttp server) throws SQLException {
      if (!claim.mayHaveChangedNothing()
          || claim.id() == null
          || (claim.version() == null && !claim.deletes())) {
        return Optional.empty();
      }
      Optional<Version> stored = tables.find(log().database(), claim);
      if (stored.isEmpty()
          && claim.deletes()
          && claim.version() == null
          && neverExisted(claim, server)) {
        return Optional.of(Version.found(claim, null, true, null, null));
      }
      return stored.filter(it -> claim.version() != null || it.deleted() == claim.deletes());
    }

    /**
     * The tables would also lack a resource if they were another server's. That one answers 410.
     */
    private boolean neverExisted(Claim claim, FhirHttp server) {
      try {
        return server.get("/" + claim.type() + "/" + claim.id(), waits.forTransaction()).status()
            == 404;
      } catch (McpFailure e) {
        return false;
      }
    }

    /** Waits until the log has shown all that has committed by now. */
    private boolean catchUp(Instant deadline) throws SQLException {
      long mark = log().mark();
      return await(() -> log().hasReached(mark), deadline);
    }

    private boolean await(BooleanSupplier condition, Instant deadline) {
      while (true) {
        CompletableFuture<Void> commit = log().nextCommit();
        if (condition.getAsBoolean()) {
          return true;
        }
        Duration left = Duration.between(Instant.now(), deadline);
        if (left.isNegative() || !lease.await(commit, left)) {
          return false;
        }
      }
    }

    @Override
    public void close() {
      if (window != null) {
        window.close();
      }
      lease.close();
    }
  }
}
