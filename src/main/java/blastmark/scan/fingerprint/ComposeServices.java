package blastmark.scan.fingerprint;

import static blastmark.scan.code.Folders.folderOf;
import static blastmark.scan.code.Folders.in;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.scan.code.SourceFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What {@code docker compose} starts: a service's settings, its Dockerfile and its command. */
final class ComposeServices {
  private static final List<String> USUAL_FILES =
      Stream.of("compose", "docker-compose")
          .flatMap(name -> Stream.of(name, name + ".override"))
          .flatMap(name -> Stream.of(name + ".yaml", name + ".yml"))
          .toList();

  private static final Set<String> STARTING = Set.of("run", "up", "exec");

  /** {@code CMD ["node", "server.js"]}. */
  private static final Pattern START = Pattern.compile("(?im)^ *+(?:CMD|ENTRYPOINT)\\s++(.*+)");

  /** {@code WORKDIR /app}. */
  private static final Pattern WORKDIR = Pattern.compile("(?im)^ *+WORKDIR\\s++(/\\S*?)/? *+$");

  /**
   * A service, or a file that is hashed whole.
   *
   * @param command a line for a shell, with paths from {@code folder}
   */
  record Part(String name, String text, String command, String folder) {}

  private final SourceFiles files;

  ComposeServices(SourceFiles files) {
    this.files = files;
  }

  static boolean isCompose(String program) {
    return program.equals("compose") || program.endsWith("-compose") || isEngine(program);
  }

  private static boolean isEngine(String program) {
    return program.equals("docker") || program.equals("podman");
  }

  List<Part> startedBy(Calls.Launch launch, String folder) throws UnreadableFile {
    return isEngine(launch.program())
        ? builtBy(launch.arguments(), folder)
        : startedBy(launch.arguments(), folder);
  }

  /** An image that {@code docker build} makes is taken for a service with that folder. */
  private List<Part> builtBy(List<String> arguments, String folder) throws UnreadableFile {
    List<Part> parts = new ArrayList<>();
    int flag = arguments.indexOf("-f");
    for (String word : arguments.indexOf("build") == 0 ? arguments : List.<String>of()) {
      String context = in(folder, word);
      Optional<SourceFile> dockerfile =
          flag < 0
              ? files.find(in(context, "Dockerfile"))
              : word.equals(arguments.get(arguments.size() - 1)) && flag + 1 < arguments.size()
                  ? files.find(in(folder, arguments.get(flag + 1)))
                  : Optional.empty();
      if (dockerfile.isPresent()) {
        parts.add(
            image(dockerfile.get().path(), files.text(dockerfile.get()), Node.missing(1), context));
      }
    }
    return parts;
  }

  private List<Part> startedBy(List<String> arguments, String folder) throws UnreadableFile {
    List<String> named =
        IntStream.range(1, arguments.size())
            .filter(i -> Set.of("-f", "--file").contains(arguments.get(i - 1)))
            .mapToObj(arguments::get)
            .toList();
    List<Part> parts = new ArrayList<>();
    if (arguments.stream().anyMatch(STARTING::contains)) {
      for (String name : named.isEmpty() ? USUAL_FILES : named) {
        Optional<SourceFile> file = files.find(in(folder, name));
        if (file.isPresent()) {
          add(file.get(), arguments, parts);
        }
      }
    }
    return parts;
  }

  private void add(SourceFile file, List<String> arguments, List<Part> parts)
      throws UnreadableFile {
    Map<String, Node> services = files.yaml(file).get("services").members();
    if (services.isEmpty()) {
      parts.add(new Part(file.path(), files.text(file), "", ""));
    }
    boolean startsAll =
        arguments.contains("up") && arguments.stream().noneMatch(services::containsKey);
    for (Map.Entry<String, Node> service : services.entrySet()) {
      if (startsAll || arguments.contains(service.getKey())) {
        parts.add(service(file, service.getKey(), service.getValue()));
      }
    }
  }

  private Part service(SourceFile file, String name, Node service) throws UnreadableFile {
    Node build = service.get("build");
    String context = in(folderOf(file.path()), build.get("context").or(build).text());
    String dockerfileName = build.get("dockerfile").text();
    Optional<SourceFile> dockerfile =
        build.isPresent()
            ? files.find(in(context, dockerfileName.isEmpty() ? "Dockerfile" : dockerfileName))
            : Optional.empty();
    String recipe = dockerfile.isPresent() ? files.text(dockerfile.get()) : "";
    return image(file.path() + "#" + name, recipe, service, context);
  }

  private static Part image(String name, String recipe, Node service, String context) {
    String imagesCommand =
        START
            .matcher(recipe)
            .results()
            .map(line -> line.group(1).replaceAll("[\\[\\]\",]", " "))
            .collect(Collectors.joining(" "));
    String command = words(service.get("entrypoint")) + " " + words(service.get("command"));
    String lines = String.join("\n", command, imagesCommand, imagesCommand + " " + command);
    // The sources are copied or mounted into the container's working folder.
    List<String> inside =
        Stream.concat(
                WORKDIR.matcher(recipe).results().map(line -> line.group(1)),
                Stream.of(service.get("working_dir").text(), "/app"))
            .filter(path -> path.length() > 1)
            .toList();
    for (String path : inside) {
      lines = lines.replace(" " + path + "/", " ./");
    }
    String settings = new Fingerprint().values("service", service.members()).digest();
    return new Part(name, settings + recipe, lines, context);
  }

  private static String words(Node command) {
    return " " + (command.isList() ? String.join(" ", command.texts()) : command.text());
  }
}
