package blastmark.common.catalog.command;

import blastmark.common.model.Capability;
import blastmark.common.model.CommandEffect;
import blastmark.common.model.Labelled;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One item of a program's {@code commands}.
 *
 * @param words for each word of the subcommand, the spellings that fit there
 * @param examples real commands that the stars in {@code words} stand for, in the same form
 * @param with the options of which one must be given; none if the words alone decide
 * @param setUpBy for a task that only some projects have: a file's name, a space, and a text in it
 * @param skip the words before SQL that is a plain argument; negative if none is taken that way
 */
public record Subcommand(
    List<List<String>> words,
    List<List<List<String>>> examples,
    List<String> with,
    CommandEffect does,
    boolean onlyIfNamed,
    List<String> setUpBy,
    Capability system,
    @Nullable Runs runs,
    int skip,
    List<String> scripts) {

  /** In {@link #words}, any number of words. */
  public static final List<String> ANY_WORDS = List.of("**");

  /** What a command goes on to run. */
  public enum Runs implements Labelled {
    LINES,
    COMMAND,
    CODE,
    SQL,
    PACKAGE_SCRIPT,
    PACKAGE_SCRIPT_OR_COMMAND,
    PACKAGE_SCRIPTS,
    WORKSPACE_SCRIPTS,
    MAKE_TARGETS,
    JUST_RECIPE,
    TASKFILE_TASKS,
    COMPOSER_SCRIPT,
    DENO_TASK,
    MISE_TASK
  }

  public boolean isFallback() {
    return words.isEmpty() && with.isEmpty();
  }
}
