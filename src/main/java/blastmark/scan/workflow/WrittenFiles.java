package blastmark.scan.workflow;

import blastmark.common.catalog.ci.CiAgent;
import blastmark.common.shell.Command;
import blastmark.common.shell.Word;
import blastmark.scan.model.workflow.WrittenFile;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The files that a job's scripts have written so far, with their text where a script spells it. */
final class WrittenFiles {
  /** {@code $HOME/}, {@code ${HOME}/} or {@code /home/runner/}. */
  private static final Pattern HOME = Pattern.compile("^(?:\\$\\{?HOME}?|/home/runner|/root)/");

  /** {@code ./} or {@code $GITHUB_WORKSPACE/}. */
  private static final Pattern CHECKOUT =
      Pattern.compile("^(?:\\.|\\$\\{?(?:GITHUB_WORKSPACE|PWD)}?)/");

  /** {@code ~/.codex/config.toml}, and whatever else could be a client's settings. */
  private static final Pattern SETTINGS = Pattern.compile("(?s).*\\.(?:jsonc?|toml|rules)");

  private final Set<WrittenFile> files = new LinkedHashSet<>();

  /** The clients that have saved options which cannot be read. */
  private final Set<String> withUnseenOptions = new HashSet<>();

  void add(WrittenFile file) {
    files.add(file);
  }

  void noteUnseenOptions(CiAgent agent) {
    withUnseenOptions.add(clientOf(agent));
  }

  boolean hasUnseenOptions(CiAgent agent) {
    return withUnseenOptions.contains(clientOf(agent));
  }

  /** An action and a command of one client start alike, as qwen-code-action and qwen-cli do. */
  private static String clientOf(CiAgent agent) {
    return agent.client().isEmpty() ? agent.id().split("-", 2)[0] : agent.client();
  }

  List<WrittenFile> all() {
    return List.copyOf(files);
  }

  void note(Command command, int line) {
    String program = command.invocation().program();
    List<String> operands =
        Word.texts(command.invocation().arguments()).stream()
            .filter(word -> !word.startsWith("-"))
            .toList();
    Optional<String> printed = printed(program, operands, command);
    command.outputFile().ifPresent(file -> add(file.text(), printed, line));
    if (program.equals("tee")) {
      operands.forEach(file -> add(file, command.inputText(), line));
    } else if (program.matches("cp|mv|ln|install") && operands.size() > 1) {
      String source = operands.get(operands.size() - 2);
      String target = operands.get(operands.size() - 1);
      String name = source.substring(source.lastIndexOf('/') + 1);
      boolean isFolder = !SETTINGS.matcher(target).matches();
      add(isFolder ? target.replaceFirst("/?$", "/") + name : target, Optional.empty(), line);
    }
  }

  private static Optional<String> printed(String program, List<String> operands, Command command) {
    if (program.equals("echo")) {
      return Optional.of(String.join(" ", operands));
    } else if (program.equals("printf") && operands.size() == 2) {
      return Optional.of(operands.get(1)).filter(text -> operands.get(0).matches("%s(?:\\\\n)?"));
    }
    return program.equals("cat") && operands.isEmpty() ? command.inputText() : Optional.empty();
  }

  private void add(String written, Optional<String> text, int line) {
    if (SETTINGS.matcher(written).matches()) {
      String path = CHECKOUT.matcher(HOME.matcher(written).replaceFirst("~/")).replaceFirst("");
      files.add(new WrittenFile(path, text, line));
    }
  }
}
