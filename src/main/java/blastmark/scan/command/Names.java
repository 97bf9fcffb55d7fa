package blastmark.scan.command;

import blastmark.common.model.Capability;
import blastmark.common.model.CommandEffect;
import blastmark.common.secret.Placeholders;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Which words of a command a report may show, and what a script's name suggests. */
final class Names {
  /** {@code delete-bucket} or {@code db:drop}. */
  private static final Pattern SUBCOMMAND = Pattern.compile("[a-z][a-z:_-]{0,40}+\\d?");

  /** {@code my-tool}, {@code @scope/tool} or {@code Build.ps1}. */
  private static final Pattern PROGRAM = Pattern.compile("(?:@[\\w.-]++/)?[A-Za-z][\\w.+-]{0,60}");

  private static final String TARGET =
      "(?:[-_:.](?:prod|production|staging|stage|dev|live|all|web|app|api|site|docs|npm|package))*+";
  private static final String ENDING = "(?:\\.[a-z0-9]{1,4})?";
  private static final String DATABASE_VERB = "(?:reset|drop|wipe|migrate|push|seed|truncate)";

  /** {@code deploy}, {@code deploy:prod} or {@code deploy-web.sh}, but not {@code deploy-check}. */
  private static final Pattern DEPLOYS = Pattern.compile("deploy" + TARGET + ENDING);

  private static final Pattern PUBLISHES = Pattern.compile("publish" + TARGET + ENDING);

  /** {@code db:reset} or {@code wipe-database.js}. */
  private static final Pattern WRITES_DATABASE =
      Pattern.compile(
          "(?:db[-_:]%1$s|%1$s[-_:](?:db|database))".formatted(DATABASE_VERB) + TARGET + ENDING);

  static final String UNNAMED = "a program";

  record Guess(CommandEffect effect, Capability system) {}

  private Names() {}

  static boolean isSubcommand(String word) {
    return SUBCOMMAND.matcher(word).matches();
  }

  /**
   * A cmdlet such as {@code New-Object}, or a keyword that the shell's reader takes for a program.
   */
  static boolean isPartOfPowerShell(String name) {
    return name.matches("[A-Z][a-z]++-[A-Z]\\w++|try|catch|finally|param|foreach|switch|elseif");
  }

  /** A misplaced secret can stand where a program's name belongs. */
  static String program(String name) {
    return PROGRAM.matcher(name).matches() && !Placeholders.looksRandom(name) ? name : UNNAMED;
  }

  /** For a script that cannot be read. */
  static Optional<Guess> guess(String scriptName) {
    String name = scriptName.toLowerCase(Locale.ROOT);
    if (DEPLOYS.matcher(name).matches()) {
      return Optional.of(new Guess(CommandEffect.DEPLOYS, Capability.CLOUD));
    } else if (PUBLISHES.matcher(name).matches()) {
      return Optional.of(new Guess(CommandEffect.PUBLISHES, Capability.CLOUD));
    }
    return WRITES_DATABASE.matcher(name).matches()
        ? Optional.of(new Guess(CommandEffect.WRITES_DATABASE, Capability.DATABASE))
        : Optional.empty();
  }
}
