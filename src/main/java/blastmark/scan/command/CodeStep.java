package blastmark.scan.command;

import blastmark.scan.model.agent.CommandUse;

/** Something that a Python, JavaScript or Ruby script does. */
sealed interface CodeStep {
  /** A step, with the function that it lies in and the comparison that comes before it there. */
  record Placed(CodeStep step, String function, String branch) {
    Placed(CodeStep step, CodeOutline code, int index) {
      this(step, code.functionAt(index).name(), code.branchAt(index));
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
   * It calls what may be a function of the repository.
   *
   * @param owner the name before the dot, if there is one
   * @param isPassedOn whether the function is only handed to another, as a callback is
   */
  record Calls(String owner, String name, boolean isPassedOn) implements CodeStep {}
}
