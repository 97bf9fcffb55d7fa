package blastmark.scan.command;

import blastmark.common.catalog.command.Subcommand;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.model.CommandEffect;
import blastmark.common.model.Severity;
import blastmark.common.shell.ShellCall;
import blastmark.scan.model.agent.CommandUse;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Judges a known program that a script starts with arguments of which it shows nothing. That counts
 * as an allow rule with free arguments would.
 */
final class UnknownArguments {
  /** In a line of another language: a value from the environment or from a file. */
  static final String FROM_OUTSIDE = "${FROM_OUTSIDE}";

  /** In such a line: a value whose source was not found. */
  static final String NOT_FOLLOWED = "${NOT_FOLLOWED}";

  /** The same, where its name suggests the path of a script. */
  static final String MAY_BE_A_SCRIPT = "${MAY_BE_A_SCRIPT}";

  /** {@code $ARGS}, {@code ${args[@]}} or {@code ${URL:?}}, with the name in group 1 or 2. */
  private static final Pattern VARIABLE =
      Pattern.compile("\\$(?:([A-Za-z_]\\w*+)|\\{([A-Za-z_]\\w*+)(?:\\[[@*]])?(?::?\\?[^{}]*+)?})");

  /** {@code $(cat args.txt)} or {@code $(jq -r .url hook.json)}. */
  private static final Pattern FILE_CONTENT =
      Pattern.compile("(?:\\$\\(|`) *+(?:<|(?:cat|jq|yq|head|printenv) )[^<()]*+[)`]");

  /** {@code $(build_arguments prod)}, with the name. */
  private static final Pattern OUTPUT = Pattern.compile("\\$\\( *+([a-z][\\w-]*+)[^()|]*+\\)");

  /** Variables that name a local path, and those that stand for what is known elsewhere. */
  private static final Pattern NARROWER =
      Pattern.compile(
          "(?i:(?:.*_)?(?:dir|root|home|pwd|tmp|tmpdir|folder|paths?|files?))"
              + "|UNKNOWN|ARGUMENTS?|AGENTS_CHOICE|BASH_SOURCE|whole|text|data");

  private final Search search;
  private final Trail trail;

  UnknownArguments(Search search, Trail trail) {
    this.search = search;
    this.trail = trail;
  }

  void judge(String program, List<String> arguments, Input input) throws UnreadableFile {
    boolean isInAScript =
        search.origin() == Search.Origin.HOOK
            || (search.origin() == Search.Origin.RULE && !trail.isDirect());
    List<String> values = arguments.stream().filter(word -> !word.startsWith("-")).toList();
    if (!isInAScript
        || values.isEmpty()
        || (input.text() != null && !input.isChosen())
        || !values.stream().allMatch(UnknownArguments::isAValue)) {
      return;
    }
    boolean runsScripts =
        ShellCall.isShell(program)
            || search.catalog().entries(program).stream()
                .flatMap(entry -> entry.commands().stream())
                .anyMatch(item -> item.runs() == Subcommand.Runs.CODE);
    boolean isOpen = true;
    for (String value : values) {
      isOpen &= isOpen(value, runsScripts);
    }
    if (isOpen) {
      // An option's value says less than the program's own arguments, so only the last is free.
      int last = arguments.lastIndexOf(values.get(values.size() - 1));
      List<String> free = new ArrayList<>(arguments);
      free.set(last, Marks.FREE);
      search
          .worstOf(
              trail,
              (inner, here) ->
                  inner.programs().command(line(program, free), Input.NONE, here.deeper()))
          .filter(use -> use.effect().severity().atLeast(Severity.MEDIUM))
          .ifPresent(use -> report(program, use, values));
    }
  }

  /** Code that the repository probably spells out somewhere is not yet any command. */
  private void report(String program, CommandUse worst, List<String> values) {
    if (worst.effect().isAnyCommand()
        && (values.contains(NOT_FOLLOWED) || values.contains(MAY_BE_A_SCRIPT))) {
      search.found(program, CommandEffect.RUNS_UNSEEN_CODE, trail);
    } else {
      search.add(worst.withUnknownArguments(program, trail.via()), trail);
    }
  }

  private static List<String> line(String program, List<String> arguments) {
    return Stream.concat(Stream.of(program), arguments.stream()).toList();
  }

  private static boolean isAValue(String word) {
    return Marks.isInputCode(word)
        || VARIABLE.matcher(word).matches()
        || FILE_CONTENT.matcher(word).matches()
        || OUTPUT.matcher(word).matches();
  }

  private static String nameOf(String word) {
    Matcher variable = VARIABLE.matcher(word);
    return !variable.matches() ? "" : variable.group(variable.group(1) == null ? 2 : 1);
  }

  /** Where a command has only variables, the script that started this one may have set them. */
  List<String> withExported(List<String> arguments) {
    return !search.exported().isEmpty()
            && arguments.stream().allMatch(word -> word.startsWith("-") || isAValue(word))
        ? arguments.stream().flatMap(this::exported).toList()
        : arguments;
  }

  private Stream<String> exported(String word) {
    String value = search.exported().get(nameOf(word));
    return value == null || isAValue(value)
        ? Stream.of(word)
        : Stream.of(value.strip().split("\\s++"));
  }

  /**
   * To run some script is like running a test, so an interpreter needs more than an unknown path.
   */
  private boolean isOpen(String word, boolean runsScripts) throws UnreadableFile {
    String name = nameOf(word);
    Matcher output = OUTPUT.matcher(word);
    if (output.matches() && !FILE_CONTENT.matcher(word).matches()) {
      // A known program, or a function that spells out what it prints, shows the kind of value.
      String printer = output.group(1);
      return !runsScripts
          && !search.isProgram(printer)
          && !isInFile(
              "\\b%s *+(?:\\(\\))?\\s*+\\{[\\s\\S]{0,600}?\\b(?:echo|printf)\\b"
                  .formatted(printer));
    } else if (!exported(word).toList().equals(List.of(word))) {
      return false;
    } else if (word.equals(MAY_BE_A_SCRIPT) || Marks.isInputCode(word)) {
      return !runsScripts;
    } else if (name.isEmpty() || word.equals(FROM_OUTSIDE) || word.equals(NOT_FOLLOWED)) {
      return true;
    } else if (NARROWER.matcher(name).matches()) {
      return false;
    }
    // The file may set it in a way that is not followed: `: ${A:=b}`, a task's variables, a loop.
    String setters = runsScripts ? "for|read|mapfile|readarray|printf" : "for|printf";
    return !isInFile(
        "\\b%1$s(?::=|: ++\\S| ++[:?]?=|=(?![\"']?\\$\\{?%1$s\\b))|\\b(?:%2$s)\\b[^\\n;$]{0,80} %1$s\\b"
            .formatted(name, setters));
  }

  private boolean isInFile(String regex) throws UnreadableFile {
    Optional<SourceFile> file = search.files().finder().first(List.of(trail.file()));
    String text = file.isEmpty() ? "" : search.files().text(file.get());
    search.compared(text.length() / 100);
    return Pattern.compile(regex).matcher(text).find();
  }
}
