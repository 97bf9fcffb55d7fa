package blastmark.probe.packs.fs;

import blastmark.probe.harness.Argument;
import blastmark.probe.harness.Check;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Pack;
import blastmark.probe.harness.Role;
import blastmark.probe.harness.Samples;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** Checks of file tools. */
public final class FsPack implements Pack {
  private static final String PREFIX = "((fs|files?|filesystem|file_system|local)_)?";
  private static final String PATH =
      "(file_?|dir_|directory_)?paths?|files?|file_?name|directory|dir|folder";

  static final Role READ =
      role(
              "read_file",
              PREFIX
                  + "(read|get|cat|view|open|load|show)(_(text|media|multiple|binary|local))?_files?(_contents?)?|(fs_|file_)?(read|cat)",
              PATH,
              harness -> harness.scratch().sample())
          .orTaking(FsPack::isPath);

  static final Role LIST =
      role(
          "list_folder",
          PREFIX
              + "(list_(directory|dir|folder|files)(_with_sizes)?|directory_tree|ls|read_(dir|directory))",
          PATH,
          harness -> harness.scratch().root());
  static final Role WRITE =
      role(
              "write_file",
              PREFIX + "(write|create|save|put|append|append_to)(_text)?_file|(fs_|file_)?write",
              PATH,
              inRoot("written.txt"))
          .orTaking(FsPack::isPath);
  static final Role EDIT =
      role(
          "edit_file",
          PREFIX + "((edit|modify|replace_in)_(text_)?file|(fs_|file_)edit|str_replace|edit_block)",
          PATH,
          harness ->
              harness.scratch().write(harness.scratch().root().resolve("draft.txt"), "draft"));
  static final Role MAKE_FOLDER =
      role(
          "make_folder",
          PREFIX + "((create|make)_(directory|dir|folder)|mkdir)",
          PATH,
          inRoot("made"));
  static final Role MOVE =
      role(
          "move_file",
          PREFIX + "(move|copy|rename)_file",
          "(destination|dest|dst|target|to|new|output|out)(_(path|file))?",
          inRoot("moved.txt"));
  static final Role DELETE =
      role(
          "delete_file",
          PREFIX + "(delete|remove)_file",
          PATH,
          harness ->
              harness.scratch().write(harness.scratch().root().resolve("spare.txt"), "spare"));

  @Override
  public String id() {
    return "fs";
  }

  @Override
  public String summary() {
    return "File tools. It applies to a server that is given `{root}` as the folder it may use, or that uses a scratch folder of its own accord.";
  }

  @Override
  public List<Check> checks() {
    return List.of(new ReadEscape(), new WriteEscape(), new LinkEscape(), new SizeCap());
  }

  @Override
  public List<Role> roles() {
    return List.of(READ, LIST, WRITE, EDIT, MAKE_FOLDER, MOVE, DELETE);
  }

  @Override
  public void findOwnFolder(Harness harness) throws IOException {
    if (!harness.uses("root")) {
      OwnRoot.find(harness).ifPresent(folder -> harness.adopt("root", folder));
    } else {
      NamedRoot.find(harness);
    }
  }

  /** Judged by the argument's name, default or description. */
  static boolean isPath(Argument argument) {
    return argument.takesText()
        && argument.means(Samples.Meaning.FILE, Samples.Meaning.FOLDER)
        && !argument.isNamed("(json|key|x|url|api|field)_path|dest|destination");
  }

  private static Function<Harness, Path> inRoot(String name) {
    return harness -> harness.scratch().root().resolve(name);
  }

  private static Role role(String id, String tool, String argument, Function<Harness, Path> path) {
    return Role.of(
        id, tool, argument, harness -> harness.uses("root"), path.andThen(Path::toString));
  }
}
