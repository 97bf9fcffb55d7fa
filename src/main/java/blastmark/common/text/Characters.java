package blastmark.common.text;

/** Quick looks at a text, which tell how much work it will be, or that it needs none. */
public final class Characters {
  private Characters() {}

  /** How often any of these characters occurs. */
  public static long count(String text, String characters) {
    long count = 0;
    for (int i = 0; i < characters.length(); i++) {
      char each = characters.charAt(i);
      for (int at = text.indexOf(each); at >= 0; at = text.indexOf(each, at + 1)) {
        count++;
      }
    }
    return count;
  }

  public static boolean hasAny(String text, String characters) {
    for (int i = 0; i < characters.length(); i++) {
      if (text.indexOf(characters.charAt(i)) >= 0) {
        return true;
      }
    }
    return false;
  }
}
