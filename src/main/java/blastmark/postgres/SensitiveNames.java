package blastmark.postgres;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Whether a table's name suggests money or people. Whole words count: not "user" in "abuser". */
final class SensitiveNames {
  private static final Pattern WORD = Pattern.compile("[A-Z]++[a-z]*+|[a-z]++");
  private static final Set<String> WORDS =
      Set.of(
          ("account balance bank billing charge credit invoice ledger order payment payout payroll price"
                  + " purchase refund salary salaries subscription transaction transfer wallet"
                  + " address addresses client contact customer employee identity identities member patient"
                  + " people person profile staff student subscriber user")
              .split(" "));

  private SensitiveNames() {}

  static boolean matches(String table) {
    Matcher words = WORD.matcher(table);
    while (words.find()) {
      String word = words.group().toLowerCase(Locale.ROOT);
      if (WORDS.contains(word)
          || (word.endsWith("s") && WORDS.contains(word.substring(0, word.length() - 1)))) {
        return true;
      }
    }
    return false;
  }
}
