package blastmark.scan.command;

import blastmark.scan.model.agent.CommandUse;
import java.util.List;

/** Something that a Python, JavaScript or Ruby script does. */
sealed interface CodeStep {
  /** A step, with the function that it lies in and the comparisons that lead to it there. */
  record Placed(CodeStep step, String function, List<CodeBranch> branches) {
    Placed(CodeStep step, CodeOutline code, int index) {
      this(step, code.functionAt(index).name(), code.blocks().at(index).branches());
    }
  }

  /** It starts this command line. */
  record Starts(String line) implements CodeStep {}

  /** It starts this program, with arguments that cannot be worked out. */
  record StartsProgram(String name) implements CodeStep {}

  /** It prints this text. */
  record Prints(String text) implements CodeStep {}

  /**
   * It has a library do something.
   *
   * @param mayBeSqlite whether the library serves every engine, so that its database may be a file
   */
  record Uses(CommandUse use, boolean mayBeSqlite) implements CodeStep {}

  /** It has the address of an SQLite database. */
  record NamesSqlite() implements CodeStep {}

  /** It starts a server. */
  record Serves() implements CodeStep {}

  /**
   * It calls what may be a function of the repository, or uses one as a value.
   *
   * @param owner the name before the dot, if there is one
   * @param subcommand the first word that it passes, if the function may be a command line's
   */
  record Calls(String owner, String name, Use use, String subcommand) implements CodeStep {
    Calls(String name, Use use) {
      this("", name, use, "");
    }
  }

  /** How a function is named. Whoever has it as a value is taken to call it. */
  enum Use {
    CALL,
    VALUE,
    /** As one of several, between which a subcommand may choose. */
    ENTRY
  }
}
