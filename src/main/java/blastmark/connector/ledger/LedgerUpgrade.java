package blastmark.connector.ledger;

import blastmark.connector.db.Jdbc;
import blastmark.connector.model.Entry;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Encrypts the values that a version 1 ledger holds in the clear. Its records stay as they were
 * signed. The version changes last, so an upgrade that was cut short runs again.
 */
final class LedgerUpgrade {
  private final ActionLedger ledger;
  private final StoreAccess access;
  private final Connection store;
  private final ValueCipher cipher;

  LedgerUpgrade(ActionLedger ledger, StoreAccess access, ValueCipher cipher) {
    this.ledger = ledger;
    this.access = access;
    this.store = access.connection();
    this.cipher = cipher;
  }

  void run() throws SQLException {
    Jdbc.run(store, Store.SQL.get("refuse-clear-values"));
    long last = 0;
    while (last >= 0) {
      long after = last;
      last = access.writing(() -> encryptSome(after));
    }
    // Free pages and the write-ahead log still hold the old bytes.
    Jdbc.run(store, "VACUUM");
    if (Jdbc.isTrue(store, "PRAGMA wal_checkpoint(TRUNCATE)")) {
      throw new SQLException("another process is reading it, so it cannot be upgraded yet");
    }
    Jdbc.run(store, "PRAGMA user_version = " + Envelope.VERSION);
  }

  /** Returns the last record that it encrypted, or -1 if none was left. */
  private long encryptSome(long after) throws SQLException {
    List<Long> batch =
        Jdbc.list(store, Store.SQL.get("clear-details"), row -> row.getLong(1), after);
    Map<String, String> digests = new TreeMap<>();
    for (long seq : batch) {
      byte[] clear =
          Jdbc.first(store, Store.SQL.get("detail"), row -> Store.bytes(row, "body"), seq)
              .orElseThrow();
      byte[] encrypted = cipher.encrypt(clear);
      Jdbc.update(store, Store.SQL.get("replace-detail"), encrypted, seq);
      // Values that were tampered with get no new digest, so `ledger verify` still reports them.
      if (Jdbc.isTrue(store, Store.SQL.get("has-digest"), seq, Canonical.hash(clear))) {
        digests.put(Long.toString(seq), Canonical.hash(encrypted));
      }
    }
    if (!digests.isEmpty()) {
      ledger.insert(null, new Entry.Encrypted(digests), null);
    }
    return batch.isEmpty() ? -1 : batch.get(batch.size() - 1);
  }
}
