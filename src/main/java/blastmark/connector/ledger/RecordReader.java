package blastmark.connector.ledger;

import blastmark.common.model.UnusableInput;
import java.io.IOException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Turns stored bytes into records and their values, and refuses those that were changed.
 *
 * @param cipher null for a copy that was made without the key
 */
record RecordReader(Path folder, VerifyingKey publicKey, @Nullable ValueCipher cipher) {
  /** With {@code checked}, it also refuses a record that the ledger's key did not sign. */
  LedgerRecord record(Store.Row row, boolean checked) {
    try {
      Envelope envelope = Canonical.read(row.body(), Envelope.class);
      if (envelope.version() > Envelope.VERSION) {
        throw Store.newer(folder, envelope.version());
      }
      boolean misfiled = !Objects.equals(envelope.action(), row.action());
      if (misfiled || envelope.kind() == null || envelope.at() == null) {
        throw damaged(row.seq());
      }
      if (checked && !publicKey.signed(row.body(), row.signature())) {
        throw damaged(row.seq());
      }
      return new LedgerRecord(
          row.seq(), Instant.parse(envelope.at()), envelope.read(), envelope.detail());
    } catch (IOException | DateTimeException e) {
      throw damaged(row.seq());
    }
  }

  private UnusableInput damaged(long seq) {
    return new UnusableInput(
        folder + ": record " + seq + " was changed; run `blastmark ledger verify`");
  }

  /** Empty if the values are encrypted and the key is missing. */
  <T> Optional<T> detail(LedgerRecord record, byte[] stored, Class<T> type) throws IOException {
    return cipher == null && ValueCipher.isEncrypted(stored)
        ? Optional.empty()
        : Optional.of(Canonical.read(clearText(record, stored), type));
  }

  /** A version 1 record signs the clear text, and a later one the ciphertext. */
  private byte[] clearText(LedgerRecord record, byte[] stored) {
    boolean signedAsStored = Canonical.hash(stored).equals(record.detail());
    Optional<byte[]> clear =
        ValueCipher.isEncrypted(stored)
            ? Objects.requireNonNull(cipher).decrypt(stored)
            : Optional.of(stored);
    if (signedAsStored && clear.isEmpty()) {
      throw new UnusableInput(folder.resolve(ValueCipher.FILE) + ": it is another ledger's key");
    }
    return clear
        .filter(bytes -> signedAsStored || Canonical.hash(bytes).equals(record.detail()))
        .orElseThrow(() -> damaged(record.seq()));
  }
}
