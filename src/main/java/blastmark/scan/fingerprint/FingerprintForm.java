package blastmark.scan.fingerprint;

import blastmark.common.io.Digest;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;

/** The ways in which a fingerprint is written: a prefix, then hexadecimal digits. */
public enum FingerprintForm {
  /** A digest of nothing but what the report shows anyway. */
  PUBLIC("public:", 32),
  /** A digest against which a guess could be tested. It exists only in memory. */
  PRIVATE("private:", 32),
  /** A private digest, encrypted for storage. */
  SEALED("sealed:", 64),
  /** Stored by Blastmark 0.1, whose digest left words out. */
  OUTDATED("", 32),
  /** Any other text, such as the digest of a catalog entry. */
  OTHER("", -1);

  /** What two fingerprints show about the texts behind them. */
  public enum Match {
    SAME,
    DIFFERENT,
    UNKNOWN
  }

  private static final List<FingerprintForm> ALL = List.of(values());

  private final String prefix;
  private final int digits;

  FingerprintForm(String prefix, int digits) {
    this.prefix = prefix;
    this.digits = digits;
  }

  public static FingerprintForm of(String text) {
    for (FingerprintForm form : ALL) {
      if (text.length() == form.prefix.length() + form.digits
          && text.startsWith(form.prefix)
          && form.digitsOf(text).chars().allMatch(HexFormat::isHexDigit)) {
        return form;
      }
    }
    return OTHER;
  }

  /** A fingerprint that is still sealed is one whose key is not at hand. */
  public static Match compare(String first, String second) {
    Set<FingerprintForm> forms = EnumSet.of(of(first), of(second));
    if (forms.contains(OUTDATED)) {
      // Two outdated digests can show an edit, but cannot rule one out.
      return forms.size() == 1 && !first.equals(second) ? Match.DIFFERENT : Match.UNKNOWN;
    } else if (first.equals(second)) {
      return Match.SAME;
    }
    return forms.contains(SEALED) && !forms.contains(PUBLIC) ? Match.UNKNOWN : Match.DIFFERENT;
  }

  public String digitsOf(String fingerprint) {
    return fingerprint.substring(prefix.length());
  }

  public String withDigits(String hex) {
    return prefix + hex;
  }

  String digestOf(List<String> parts) {
    return withDigits(Digest.ofJoined(parts).substring(0, digits));
  }
}
