package blastmark.scan.fingerprint;

import blastmark.common.document.Node;
import blastmark.common.secret.CredentialNames;
import blastmark.common.shell.AbsolutePaths;
import blastmark.common.shell.Dialect;
import blastmark.common.shell.Script;
import blastmark.scan.code.Folders;
import blastmark.scan.model.StartedCode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Collects what a server or a hook runs. Every word counts, except a {@linkplain RotatedSecrets
 * secret that may be rotated}.
 *
 * <p>Whoever has a digest can test guesses against it. So the result is marked {@link
 * FingerprintForm#PRIVATE} once it covers any text that a report does not show, and is then
 * encrypted before it is stored.
 */
public final class Fingerprint {
  private static final Set<String> BEFORE_A_FOLDER =
      Set.of(
          "--directory",
          "--project",
          "--from",
          "--prefix",
          "--cwd",
          "-C",
          "cd",
          "PYTHONPATH",
          "-v",
          "--volume");

  /** Gives nothing away: {@code -y}, {@code ${TOKEN}}, {@code Bearer ${{ secrets.KEY }}}. */
  private static final Pattern NOTHING_TO_GUESS =
      Pattern.compile(
          "-y|--yes|(?:Bearer )?(?:\\$\\{[\\w:]++}|\\$\\{\\{ *+[\\w.]++ *+}}|"
              + Pattern.quote(RotatedSecrets.MASK)
              + ")|");

  /** {@code Bearer ${TOKEN}} or {@code ${KEY:-}}, with the variable in group 1. */
  private static final Pattern SECRET_REFERENCE = Pattern.compile("(?:Bearer )?(\\$\\{[\\w:-]++})");

  /** The {@code <} of {@code sh < list}, or the {@code cat} of {@code $(cat list)}. */
  private static final Pattern MAY_READ = Pattern.compile("[<|;`]|\\$\\(|xargs");

  private static final int MAX_SEARCHED_FOLDERS = 10;

  private final List<String> parts = new ArrayList<>();
  private final Set<String> shown = new HashSet<>();
  private final List<String> texts = new ArrayList<>();

  /** The words of each command, which are split only if scripts are looked for. */
  private final List<Supplier<List<List<String>>>> commands = new ArrayList<>();

  private final List<Supplier<Reads>> reads = new ArrayList<>();
  private final List<String> workingFolders = new ArrayList<>(List.of("."));

  /** Text that is no secret by its nature, such as a package's name. */
  public Fingerprint name(String label, String text) {
    parts.add(label + ":" + text.length() + ":");
    parts.add(text);
    return this;
  }

  /** Says that the report shows this word, so that a digest of it needs no protection. */
  public Fingerprint shownInReport(@Nullable String word) {
    Optional.ofNullable(word).ifPresent(shown::add);
    return this;
  }

  public Fingerprint commandLine(String command, List<String> arguments) {
    commands.add(() -> CommandWords.of(command, arguments));
    if (command.matches("[\\w-]++") && !Calls.mayStartCode(command)) {
      // It may be a Python project's own program, installed with `pip install -e`.
      commands.add(() -> List.of(List.of(EntryPoints.OWN_PROGRAM, command)));
    }
    reads.add(() -> Reads.named(arguments.stream().filter(word -> !word.contains(" ")), true));
    Stream.concat(Stream.of(command), arguments.stream())
        .filter(word -> word.contains(" "))
        .forEach(this::noteReads);
    text("word", RotatedSecrets.inText(command));
    String previous = "";
    // It only spares a question.
    int yes = command.equals("npx") && arguments.indexOf("-y") == 0 ? 1 : 0;
    for (String argument : arguments.subList(yes, arguments.size())) {
      text("word", RotatedSecrets.inValue(previous.startsWith("--") ? previous : "", argument));
      previous = argument;
    }
    return this;
  }

  /** A line for a shell. */
  public Fingerprint code(String line) {
    commands.add(() -> CommandWords.of(line, Dialect.POSIX));
    noteReads(line);
    return text("code", RotatedSecrets.inText(line.replace("\r\n", "\n").strip()));
  }

  private void noteReads(String line) {
    if (MAY_READ.matcher(line).find() || DataFiles.isNamedIn(line + " ")) {
      reads.add(() -> ShellReads.in(Script.read(Calls.fromProject(line)), false));
    }
  }

  public Fingerprint url(String url) {
    return text("url", RotatedSecrets.inText(url));
  }

  public Fingerprint workingFolder(String folder) {
    workingFolders.add(Calls.fromProject(folder));
    return text("cwd", folder);
  }

  /** Variables or headers, in whatever order. */
  public Fingerprint values(String label, Map<String, Node> values) {
    if (label.equals("env")) {
      Optional.ofNullable(values.get("PYTHONPATH"))
          .ifPresent(path -> addFolders("PYTHONPATH", path.text()));
      reads.add(() -> Reads.named(values.values().stream().map(Node::text), false));
    }
    new TreeMap<>(values)
        .forEach(
            (name, value) -> {
              Matcher reference = SECRET_REFERENCE.matcher(value.text());
              if (label.equals("header")
                  && CredentialNames.holdsSecret(name)
                  && reference.matches()) {
                // The same secret goes to the same host, whichever header carries it.
                text("credential header", reference.group(1));
              } else {
                value(label, name, value);
              }
            });
    return this;
  }

  private void value(String label, String name, Node value) {
    text(label + " " + name, RotatedSecrets.inValue(name, value.text()));
    value.items().forEach(item -> value(label, name, item));
    values(label + " " + name, value.members());
  }

  /**
   * The digest, with the scripts that the commands start.
   *
   * @param project the folder that the client is opened in; {@code ~} stands for the scanned one
   */
  public String digest(Scripts scripts, String project) {
    List<List<String>> split = commands.stream().flatMap(each -> each.get().stream()).toList();
    for (List<String> words : split) {
      IntStream.range(1, words.size())
          .filter(i -> BEFORE_A_FOLDER.contains(words.get(i - 1)))
          .forEach(i -> addFolders(words.get(i - 1), words.get(i)));
    }
    String start = project.equals("~") ? "" : project;
    List<String> folders =
        workingFolders.stream()
            .flatMap(
                folder ->
                    Stream.concat(
                        Stream.of(folder), AbsolutePaths.possibleEndings(folder).stream()))
            .filter(folder -> !folder.isEmpty() && !folder.startsWith("/"))
            .map(folder -> Folders.in(start, folder))
            .toList();
    // Scripts are named from the project's folder, so that moving the project changes nothing.
    String prefix = start.isEmpty() ? "" : start + "/";
    StartedCode.Parts code =
        new StartedCode.Parts(
            digest(),
            scripts.startedBy(
                Calls.of(split)
                    .reading(reads.stream().map(Supplier::get).reduce(Reads.NONE, Reads::plus)),
                folders));
    Map<String, String> files = new TreeMap<>();
    code.files()
        .forEach(
            (path, digest) ->
                files.put(
                    path.startsWith(prefix) ? path.substring(prefix.length()) : "/" + path,
                    digest));
    ScriptPlaces places = ScriptPlaces.in(texts, files.keySet());
    for (int i = 0; i < parts.size() && places.isAnyNamed(); i += 2) {
      String label = parts.get(i).replaceFirst("\\d++:$", "");
      parts.set(i + 1, places.withoutNames(parts.get(i + 1)));
      parts.set(i, label + parts.get(i + 1).length() + ":");
    }
    places.renamed(files).forEach(this::text);
    String whole = digest();
    scripts.remember(whole, code);
    return whole;
  }

  /** A search path lists several folders, and a container's volume starts with one. */
  private void addFolders(String option, String value) {
    boolean isVolume = option.equals("-v") || option.equals("--volume");
    if (option.equals("PYTHONPATH")) {
      workingFolders.addAll(List.of(Calls.fromProject(value).split("[:;]", MAX_SEARCHED_FOLDERS)));
    } else if (!isVolume || value.contains(":/")) {
      workingFolders.add(isVolume ? value.split(":", 2)[0] : value);
    }
  }

  public String digest() {
    boolean isPublic =
        texts.stream()
            .allMatch(text -> shown.contains(text) || NOTHING_TO_GUESS.matcher(text).matches());
    return (isPublic ? FingerprintForm.PUBLIC : FingerprintForm.PRIVATE).digestOf(parts);
  }

  /** The digest of texts that a report does not show, taken letter for letter. */
  public static String ofPrivate(List<String> texts) {
    return FingerprintForm.PRIVATE.digestOf(texts);
  }

  /** A finished digest with more {@linkplain #name names} in it, and the same protection. */
  public static String extend(String digest, String names) {
    boolean isPublic = FingerprintForm.of(digest) == FingerprintForm.PUBLIC;
    return (isPublic ? FingerprintForm.PUBLIC : FingerprintForm.PRIVATE)
        .digestOf(List.of(digest, names));
  }

  private Fingerprint text(String label, String text) {
    texts.add(text);
    return name(label, text);
  }
}
