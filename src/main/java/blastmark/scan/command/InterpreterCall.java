package blastmark.scan.command;

import blastmark.common.catalog.command.ProgramEntry;
import blastmark.common.io.UnreadableFile;
import blastmark.scan.model.agent.CommandUse;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Judges a call of an interpreter, whose own options end at the code, the module or the script. */
final class InterpreterCall {
  private final Search search;
  private final Call call;
  private final ProgramEntry.Options options;

  InterpreterCall(Search search, Call call) {
    this.search = search;
    this.call = call;
    options = call.entry().options();
  }

  void judge() throws UnreadableFile {
    List<String> rest = call.rest();
    while (!rest.isEmpty() && rest.get(0).matches("(?s)-.+")) {
      int length = Math.min(takesNextWord(rest.get(0)) ? 2 : 1, rest.size());
      Arguments option = new Arguments(rest.subList(0, length), options);
      rest = rest.subList(length, rest.size());
      if (decides(option, rest)) {
        return;
      }
    }
    if (!rest.isEmpty() && !rest.get(0).equals("-")) {
      script(rest.get(0), rest.subList(1, rest.size()));
    } else if (call.input().isDownloaded()) {
      search.runsDownload(call.name(), call.trail());
    } else if (call.input().isChosen() || call.arguments().areFree()) {
      search.anyCommand(call.name(), call.trail());
    } else if (call.input().text() != null) {
      inlineCode(call.input().text(), rest.stream().skip(1).toList());
    }
  }

  /** In {@code -uc}, the last letter takes the value. */
  private boolean takesNextWord(String option) {
    return options.takesValue(option)
        || (option.matches("-[a-zA-Z]{2,3}")
            && options.takesValue("-" + option.charAt(option.length() - 1)));
  }

  /** Returns whether this option settles what runs. */
  private boolean decides(Arguments option, List<String> after) throws UnreadableFile {
    String name = option.words().get(0);
    Optional<String> code = option.valuesOf(options.code()).reduce((joined, next) -> next);
    Optional<String> module = option.valuesOf(options.module()).findFirst();
    if (name.equals("--help") || options.harmless().contains(name)) {
      return true;
    } else if (option.areFree() || module.filter(Marks::isChosen).isPresent()) {
      search.anyCommand(call.name(), call.trail());
    } else if (code.isPresent()) {
      inlineCode(code.get(), after);
    } else if (module.isPresent()) {
      module(module.get(), after);
    }
    return option.areFree() || code.isPresent() || module.isPresent();
  }

  private void inlineCode(String code, List<String> arguments) throws UnreadableFile {
    Optional<Language> language = Language.ofInterpreter(call.entry().program());
    if (code.startsWith(Marks.DOWNLOADED)) {
      search.runsDownload(call.name(), call.trail());
    } else if (Marks.isChosen(code) || Marks.isInputCode(code)) {
      search.anyCommand(call.name(), call.trail());
    } else if (language.isPresent()) {
      search.scripts().inline(code, language.get(), arguments, call.trail());
    }
  }

  private void module(String module, List<String> after) throws UnreadableFile {
    Trail trail = call.trail().deeper();
    if (!search.programs().known(module, after, call.input(), trail)) {
      String path = module.replace('.', '/');
      List<String> paths =
          Stream.of(path + ".py", path + "/__main__.py")
              .flatMap(each -> WrittenPaths.candidates(each, trail).stream())
              .toList();
      boolean isOwn = search.scripts().code(paths, after, trail);
      if (!isOwn) {
        search.notJudged(Names.program(module), trail);
      }
      String last = module.substring(module.lastIndexOf('.') + 1);
      search.unknown(
          Names.program(module),
          last,
          after.stream().anyMatch(Marks::isChosen),
          isOwn ? CommandUse.Detail.OWN_SCRIPT : CommandUse.Detail.NONE,
          trail);
    }
  }

  private void script(String path, List<String> after) throws UnreadableFile {
    if (path.equals(Marks.FREE)) {
      // A deny rule for one way in leaves the others.
      for (String option :
          Stream.concat(options.code().stream(), options.module().stream()).toList()) {
        search.anyCommand(call.name(), call.trail().typing(option + " "));
      }
    }
    search.scripts().argument(call.name(), path, null, after, call.trail().deeper());
  }
}
