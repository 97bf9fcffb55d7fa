package blastmark.witness.ledger;

import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;

/** A ledger's public key. */
public final class VerifyingKey {
  static final String FILE = "public.pem";

  private final PublicKey key;

  private VerifyingKey(PublicKey key) {
    this.key = key;
  }

  public static VerifyingKey read(Path file) {
    try {
      return new VerifyingKey(
          KeyFactory.getInstance("Ed25519").generatePublic(new X509EncodedKeySpec(Pem.read(file))));
    } catch (GeneralSecurityException e) {
      throw Pem.notAKey(file);
    }
  }

  /** Also the id of the ledger. */
  public String fingerprint() {
    return Canonical.hash(key.getEncoded()).substring(0, 32);
  }

  boolean signed(byte[] body, byte[] signature) {
    try {
      Signature check = Signature.getInstance("Ed25519");
      check.initVerify(key);
      check.update(body);
      return check.verify(signature);
    } catch (GeneralSecurityException e) {
      return false;
    }
  }
}
