package blastmark.connector.ledger;

import blastmark.common.model.UnusableInput;
import blastmark.connector.db.Jdbc;
import blastmark.connector.db.SqlFile;
import blastmark.connector.model.Entry;
import blastmark.connector.model.Evidence;
import blastmark.connector.model.Plan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * An append-only chain of signed records. It is safe to share between threads and processes. A
 * method that cannot use the store throws {@link UnusableInput}.
 */
public final class ActionLedger implements AutoCloseable {
  private static final SqlFile SQL = Store.SQL;

  private final Path folder;
  private final Connection store;
  private final StoreAccess access;
  private final RecordReader reader;
  private final Clock clock;
  private final VerifyingKey publicKey;
  private final @Nullable SecretKeys keys;
  private final @Nullable ValueCipher cipher;
  private final AtomicReference<Instant> nextPruning = new AtomicReference<>(Instant.MIN);

  private ActionLedger(
      Path folder,
      Connection store,
      Clock clock,
      @Nullable SecretKeys keys,
      @Nullable ValueCipher cipher) {
    this.folder = folder;
    this.store = store;
    this.clock = clock;
    this.keys = keys;
    this.cipher = cipher;
    this.publicKey = VerifyingKey.read(folder.resolve(VerifyingKey.FILE));
    this.access = new StoreAccess(folder, store);
    this.reader = new RecordReader(folder, publicKey, cipher);
  }

  /** Opens the ledger for writing. It makes one if the folder has none, and upgrades an old one. */
  public static ActionLedger open(Path folder, Clock clock) {
    try {
      Connection store = Store.create(folder);
      ValueCipher cipher = ValueCipher.read(folder);
      ActionLedger ledger = new ActionLedger(folder, store, clock, SecretKeys.read(folder), cipher);
      if (Store.version(store) < Envelope.VERSION) {
        new LedgerUpgrade(ledger, ledger.access, cipher).run();
      }
      return ledger;
    } catch (IOException | SQLException e) {
      throw Store.failure(folder, e);
    }
  }

  /** Opens a ledger that exists, or a copy of one, and changes nothing. It needs no secret key. */
  public static ActionLedger read(Path folder) {
    try {
      Connection store = Store.existing(folder);
      boolean hasKey = Files.isReadable(folder.resolve(ValueCipher.FILE));
      return new ActionLedger(
          folder, store, Clock.systemUTC(), null, hasKey ? ValueCipher.read(folder) : null);
    } catch (SQLException e) {
      throw Store.failure(folder, e);
    }
  }

  public static boolean existsIn(Path folder) {
    return Store.exists(folder);
  }

  public static String idOf(Path folder) {
    return VerifyingKey.read(folder.resolve(VerifyingKey.FILE)).fingerprint();
  }

  public Path folder() {
    return folder;
  }

  public String id() {
    return publicKey.fingerprint();
  }

  public Instant now() {
    return clock.instant();
  }

  /** A keyed digest, such as this ledger keeps in place of a sensitive value. */
  public String digest(String value) {
    return Objects.requireNonNull(keys).digest(value);
  }

  /**
   * The chain is not encrypted, and a plain digest would let its reader test guesses of a value.
   */
  public String digestOfChanges(MessageDigest changes) {
    String keyed = digest("\0changes\0" + HexFormat.of().formatHex(changes.digest()));
    return keyed.substring(keyed.indexOf(':') + 1);
  }

  /**
   * Appends a record, which is on disk when this returns.
   *
   * @param detail a {@link Plan} or an {@link Evidence}
   * @return false if the action has a record of this kind, or an outcome, already
   */
  public boolean append(String action, Entry entry, @Nullable Record detail) {
    byte[] values =
        detail == null ? null : Objects.requireNonNull(cipher).encrypt(Canonical.bytes(detail));
    return access.writing(
        () -> {
          if (Jdbc.isTrue(store, SQL.get("has-record"), action, entry.kind().label())) {
            return false;
          }
          insert(action, entry, values);
          return true;
        });
  }

  void insert(@Nullable String action, Entry entry, byte @Nullable [] detail) throws SQLException {
    Head head = head();
    long seq = head.seq() + 1;
    Instant at = clock.instant().truncatedTo(ChronoUnit.MICROS);
    byte[] body =
        Canonical.bytes(
            new Envelope(
                Envelope.VERSION,
                seq,
                head.hash(),
                at.toString(),
                entry.kind(),
                action,
                detail == null ? null : Canonical.hash(detail),
                Canonical.tree(entry)));
    byte[] signature = Objects.requireNonNull(keys).sign(body);
    Jdbc.update(
        store, SQL.get("insert-record"), seq, entry.kind().label(), action, body, signature);
    if (detail != null) {
      Jdbc.update(store, SQL.get("insert-detail"), seq, at.getEpochSecond(), detail);
    }
  }

  /** Removes values older than seven days, and says so in the chain. Those of open actions stay. */
  public int prune() {
    Instant before = clock.instant().minus(Evidence.KEPT_FOR).truncatedTo(ChronoUnit.SECONDS);
    return access.writing(
        () -> {
          int removed = Jdbc.update(store, SQL.get("prune"), before.getEpochSecond());
          if (removed > 0) {
            insert(null, new Entry.Pruned(before.toString()), null);
          }
          return removed;
        });
  }

  /** Prunes, unless that was done within the hour. */
  public void pruneHourly() {
    Instant due = nextPruning.get();
    Instant now = now();
    if (now.isAfter(due) && nextPruning.compareAndSet(due, now.plus(1, ChronoUnit.HOURS))) {
      prune();
    }
  }

  public Head head() {
    return access.reading(
        () ->
            Jdbc.first(store, SQL.get("last-record"), Store.Row::of)
                .map(row -> new Head(row.seq(), Canonical.hash(row.body())))
                .orElse(Head.EMPTY));
  }

  /** The action's records as they are stored; {@link #verified} also checks their signatures. */
  public Optional<History> history(String action) {
    return history(action, false);
  }

  /** Use this before acting on the records. It refuses one that this ledger's key did not sign. */
  public Optional<History> verified(String action) {
    return history(action, true);
  }

  private Optional<History> history(String action, boolean checked) {
    List<LedgerRecord> records =
        access
            .reading(() -> Jdbc.list(store, SQL.get("records-of"), Store.Row::of, action))
            .stream()
            .map(row -> reader.record(row, checked))
            .toList();
    return records.isEmpty() ? Optional.empty() : Optional.of(new History(action, records));
  }

  /** The one action whose id starts with the prefix, with its signatures checked. */
  public History find(String prefix) {
    String start = prefix.toLowerCase(Locale.ROOT);
    List<String> ids =
        start.matches("[0-9a-f-]{4,36}")
            ? access.reading(
                () -> Jdbc.texts(store, SQL.get("actions-starting"), start, start + "~"))
            : List.of();
    if (ids.size() != 1) {
      throw new UnusableInput(
          ids.isEmpty()
              ? "the ledger has no such action; `blastmark ledger list` shows their ids"
              : "several actions start with that; give more of the id");
    }
    return verified(ids.get(0)).orElseThrow();
  }

  /** The ids of up to {@code limit} actions, newest first. */
  public List<String> actions(int limit) {
    return access.reading(() -> Jdbc.texts(store, SQL.get("actions"), limit));
  }

  /** A set-up's actions that have an intent and no outcome, oldest first. */
  public List<History> unsettled(String installation) {
    return histories(SQL.get("unsettled")).stream()
        .filter(history -> history.intent().orElseThrow().installation().equals(installation))
        .toList();
  }

  public boolean hasOnlyFhirActions() {
    return access.reading(() -> Jdbc.isTrue(store, SQL.get("has-only-fhir")));
  }

  /** Every attempt to take the action back, whatever came of it. */
  public List<History> undosOf(String action) {
    return histories(SQL.get("undos-of"), action);
  }

  private List<History> histories(String sql, Object... parameters) {
    return access.reading(() -> Jdbc.texts(store, sql, parameters)).stream()
        .flatMap(action -> history(action).stream())
        .toList();
  }

  public boolean hasOutcome(String action) {
    return access.reading(
        () -> Jdbc.isTrue(store, SQL.get("has-record"), action, Entry.Kind.OUTCOME.label()));
  }

  /** Empty once it is pruned, and in a copy that lacks the key. */
  public Optional<Plan> plan(History history) {
    return history.record(Entry.Intent.class).flatMap(record -> detail(record, Plan.class));
  }

  /** Empty as for {@link #plan}, and if the log did not show the action. */
  public Optional<Evidence> evidence(History history) {
    return history.record(Entry.Outcome.class).flatMap(record -> detail(record, Evidence.class));
  }

  /** False for a copy that was made without the key. */
  boolean hasValuesKey() {
    return cipher != null;
  }

  private <T> Optional<T> detail(LedgerRecord record, Class<T> type) {
    return access.reading(
        () -> {
          byte[] stored =
              Jdbc.first(store, SQL.get("detail"), row -> Store.bytes(row, "body"), record.seq())
                  .orElse(null);
          return stored == null ? Optional.empty() : reader.detail(record, stored, type);
        });
  }

  /** Moves recent records from the write-ahead log into ledger.db, so a copy of that has them. */
  public void checkpoint() {
    access.checkpoint();
  }

  @Override
  public void close() {
    access.close();
  }
}
