package blastmark.common.shell;

import static blastmark.common.shell.Wrapper.Kind.CONTAINER;
import static blastmark.common.shell.Wrapper.Kind.PACKAGE;
import static blastmark.common.shell.Wrapper.Kind.PROJECT;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The one table of programs that run another command. */
public final class Wrappers {
  private static final String NODE_OPTIONS =
      "-p --package --registry --cache --prefix --workspace --node-options --userconfig --loglevel -C --dir --cwd -F --filter --allow-build";
  private static final String PYTHON_OPTIONS =
      "--from --spec --with -w --with-editable --with-requirements -p --python --index --index-url -i --extra-index-url --default-index --directory --project --env-file --extra --group --only-group --no-group --package --cache-dir -c --constraints --overrides --refresh-package --reinstall-package -P --upgrade-package --prerelease --pip-args --config-file --python-preference --exclude-newer --link-mode -f --find-links --index-strategy --color -C";

  /** Docker has too many options with a value to list, so these are the others: {@code -it}. */
  private static final Pattern CONTAINER_SWITCH =
      Pattern.compile(
          "-[ditDPqT]++|--(?:rm|interactive|tty|detach|init|privileged|read-only|quiet|publish-all|no-healthcheck|oom-kill-disable|sig-proxy|no-TTY|no-tty|no-deps|build|service-ports|remove-orphans|quiet-pull|use-aliases|replace|env-host|use-api-socket|disable-content-trust|no-hosts|rmi|debug|tls|tlsverify|remote|compatibility|help)");

  private static final List<WrapperSyntax> TABLE =
      List.of(
          // The shell's own, and those that change how a process runs.
          wrapper("builtin, call, nohup, setsid, chronic, unbuffer, busybox, winpty"),
          wrapper("command").idle("-v -V"),
          wrapper("exec").values("-a"),
          wrapper("time").values("-f --format -o --output").idle("-V"),
          wrapper("env").values("-u --unset -C --chdir -a --argv0 -P").command("-S --split-string"),
          wrapper("nice").values("-n --adjustment"),
          wrapper("ionice").values("-c --class -n --classdata").idle("-p -P -u"),
          wrapper("taskset, chrt").operand().idle("-p"),
          wrapper("timeout, gtimeout").values("-k --kill-after -s --signal").operand(),
          wrapper("stdbuf").values("-i --input -o --output -e --error"),
          wrapper("caffeinate").values("-t -w"),
          wrapper("flock")
              .values("-w --wait --timeout -E --conflict-exit-code")
              .script("-c --command")
              .operand(),
          wrapper("script").values("-E -I -O -B -T -m -o").script("-c --command").operand(),
          wrapper("xvfb-run")
              .values(
                  "-e --error-file -f --auth-file -n --server-num -p --xauth-protocol -s --server-args -w --wait"),
          wrapper("wsl")
              .values("-d --distribution -u --user --cd --shell-type")
              .idle("-l --list")
              .joins(),
          wrapper("systemd-run")
              .values(
                  "-u --unit -p --property -E --setenv --uid --gid --slice --description --working-directory"),
          wrapper("rtk proxy, rtk err, rtk test, rtk summary"),
          wrapper("rtk").except("rewrite hook gain discover read smart json deps log init config"),
          // Those that repeat a command.
          wrapper("xargs")
              .values(
                  "-a --arg-file -d --delimiter -E -I -J -L -n --max-args -P --max-procs -s --max-chars --process-slot-var"),
          wrapper("watch").values("-n --interval -q --equexit").joins(),
          wrapper("retry")
              .values("-t --times --tries -d --delay -s --sleep -u --until -w --while")
              .counts(),
          // As another user.
          wrapper("sudo")
              .values(
                  "-u --user -g --group -C --close-from -D --chdir -h --host -p --prompt -R --chroot -r --role -t --type -T --command-timeout -U --other-user")
              .shell("-s --shell -i --login")
              .idle("-l --list -v --validate -V -K -e --edit"),
          wrapper("doas").values("-u -a").shell("-s").idle("-C -L"),
          wrapper("su")
              .values("-s --shell -g --group -G -w")
              .script("-c --command")
              .operand()
              .shell(),
          wrapper("runuser")
              .values("-u --user -l -s --shell -g --group -G -w")
              .script("-c --command")
              .untilDashes(),
          wrapper("gosu, su-exec").operand(),
          // With variables or secrets.
          wrapper("cross-env"),
          wrapper("cross-env-shell").joins(),
          wrapper("dotenv run, dotenv, dotenv-cli").values("-e -c -v -f --file").idle("-p"),
          wrapper("env-cmd").values("-f --file -e --environments -r --rc-file"),
          wrapper("envmcp").values("-e --env-file"),
          wrapper("dotenvx run, @dotenvx/dotenvx run")
              .values("-e --env -f --env-file --convention")
              .untilDashes(),
          wrapper("op run").values("--env-file --account").untilDashes(),
          wrapper("doppler run")
              .values("-p --project -c --config -t --token")
              .script("--command")
              .untilDashes(),
          wrapper("infisical run")
              .values("-e --env --path --projectId --token")
              .script("-c --command")
              .untilDashes(),
          wrapper("aws-vault exec").values("-d --duration --region").operand().untilDashes(),
          wrapper("sshpass").values("-p -f -d -P"),
          // With a project's tools.
          wrapper("direnv exec").kind(PROJECT).operand(),
          wrapper("mise exec, mise x")
              .kind(PROJECT)
              .values("-C --cd -E --env -j --jobs")
              .script("-c --command")
              .untilDashes(),
          wrapper("devbox run").kind(PROJECT).values("-c --config -e --env --env-file"),
          wrapper("bundle exec, asdf exec, rbenv exec, pyenv exec, composer exec")
              .kind(PROJECT)
              .values("--gemfile"),
          wrapper("conda run, mamba run, micromamba run")
              .kind(PROJECT)
              .values("-n --name -p --prefix --cwd"),
          wrapper("uv run, poetry run, pipenv run, pdm run").kind(PROJECT).values(PYTHON_OPTIONS),
          wrapper("pnpm exec, yarn exec").kind(PROJECT).values(NODE_OPTIONS).joins(),
          // From a package.
          wrapper("npx, npm exec, npm x")
              .kind(PACKAGE)
              .values(NODE_OPTIONS + " -w")
              .script("-c --call")
              .idle("-v"),
          wrapper("bunx, pnpx, bun x, pnpm dlx, yarn dlx")
              .kind(PACKAGE)
              .values(NODE_OPTIONS)
              .script("-c"),
          wrapper("uvx, uv tool run, pipx run").kind(PACKAGE).values(PYTHON_OPTIONS),
          // In a container.
          wrapper(
                  "docker run, docker exec, docker container run, docker container exec, docker compose run, docker compose exec, docker-compose run, docker-compose exec, "
                      + "podman run, podman exec, podman compose run, podman compose exec, podman-compose run, podman-compose exec, nerdctl run, nerdctl exec, finch run, finch exec")
              .kind(CONTAINER)
              .values(option -> !CONTAINER_SWITCH.matcher(option).matches())
              .command("--entrypoint")
              .operand());

  /** By program, and then by the name with its subcommand, in the table's order. */
  private static final Map<String, Map<String, WrapperSyntax>> BY_PROGRAM = byProgram();

  private Wrappers() {}

  /** The wrapper that the words start with. {@link Invocation} goes through all of them. */
  public static Optional<Wrapper> first(List<Word> words) {
    return words.isEmpty()
        ? Optional.empty()
        : first(Programs.name(words.get(0).text()), words.subList(1, words.size()));
  }

  /** The same, for a program whose name is already normalised. */
  public static Optional<Wrapper> first(String program, List<Word> arguments) {
    return BY_PROGRAM.getOrDefault(program, Map.of()).entrySet().stream()
        .flatMap(entry -> entry.getValue().read(entry.getKey(), arguments).stream())
        .findFirst();
  }

  /** Whether the program is a wrapper, at least with some subcommand. */
  public static boolean includes(String program) {
    return BY_PROGRAM.containsKey(program);
  }

  /** Tells which of a wrapper program's options take a value. */
  public static Predicate<String> valueOptions(String program) {
    return option ->
        BY_PROGRAM.getOrDefault(program, Map.of()).values().stream()
            .anyMatch(syntax -> syntax.takesValue(option));
  }

  private static WrapperSyntax wrapper(String names) {
    return new WrapperSyntax(names);
  }

  private static Map<String, Map<String, WrapperSyntax>> byProgram() {
    Map<String, Map<String, WrapperSyntax>> index = new LinkedHashMap<>();
    for (WrapperSyntax syntax : TABLE) {
      for (String name : syntax.names()) {
        index
            .computeIfAbsent(name.split(" ", 2)[0], key -> new LinkedHashMap<>())
            .put(name, syntax);
      }
    }
    return index;
  }
}
