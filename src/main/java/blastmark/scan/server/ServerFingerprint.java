package blastmark.scan.server;

import blastmark.common.catalog.Advisories;
import blastmark.common.document.Node;
import blastmark.common.launch.Endpoint;
import blastmark.common.launch.Launchers;
import blastmark.common.launch.Target;
import blastmark.common.model.PackageRef;
import blastmark.common.model.ServerSetting;
import blastmark.scan.fingerprint.Fingerprint;
import blastmark.scan.fingerprint.Scripts;
import blastmark.scan.model.Transport;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a server's fingerprint covers. Tool lists are left out, since the tools are compared. */
final class ServerFingerprint {
  private static final int WRAP_WORDS = 4;

  private ServerFingerprint() {}

  /**
   * Putting a policy in front of a server does not change the server. The policy is compared apart.
   */
  private static boolean isPlainlyWrapped(NarrowedLaunch launch) {
    return launch.command().equals("blastmark")
        && launch.args().size() > WRAP_WORDS
        && launch.args().subList(0, 2).equals(List.of("wrap", "--policy"))
        && launch.args().get(WRAP_WORDS - 1).equals("--");
  }

  private static @Nullable PackageRef packageOrBridge(Target target) {
    return target.pkg() != null || target.bridges().isEmpty()
        ? target.pkg()
        : target.bridges().get(0);
  }

  private static void noteWhatIsShown(Target target, Fingerprint print) {
    PackageRef pkg = target.pkg();
    if (pkg != null) {
      print.shownInReport(pkg.name()).shownInReport(pkg.name() + "@" + pkg.version());
      Advisories.fixedRelease(pkg)
          .ifPresent(fixed -> print.shownInReport(pkg.name() + "@" + fixed));
    }
    Endpoint endpoint = target.endpoint();
    if (endpoint != null) {
      print
          .shownInReport(endpoint.shown())
          .shownInReport(endpoint.shown() + "/")
          .shownInReport(PlainLaunch.address(String.valueOf(endpoint.shown())));
    }
  }

  static String of(
      Node entry, ServerFields fields, List<Target> targets, String project, Scripts scripts) {
    return of(entry, fields.transport, NarrowedLaunch.asWritten(fields), targets, project, scripts);
  }

  /**
   * The same for every release of the server's package or its bridge, and for other spellings of
   * the same start. Empty for a server that is neither a package nor an address.
   */
  static String atAnyVersion(Written entry) {
    ServerFields fields = entry.fields;
    List<Target> targets = entry.targets;
    PackageRef pkg = targets.size() == 1 ? packageOrBridge(targets.get(0)) : null;
    if (pkg == null && (targets.size() != 1 || fields.url.isEmpty())) {
      return "";
    }
    NarrowedLaunch written = NarrowedLaunch.asWritten(fields);
    NarrowedLaunch plain =
        PlainLaunch.of(PlainLaunch.withoutCosmetics(written, targets.get(0)), pkg);
    Transport transport = plain.url().isEmpty() ? fields.transport : Transport.HTTP;
    return plain.equals(written) && transport == fields.transport
        ? entry.fingerprint
        : of(entry.node, transport, plain, targets, entry.project, entry.scripts);
  }

  /**
   * The fingerprints that show that a later entry is only narrower: without the switches, a proxy
   * or a flawed release, and then also without literal secrets, if it has any.
   */
  static List<String> whenNarrowed(Written entry, List<ServerSetting> switches, boolean hasSecret) {
    NarrowedLaunch written = NarrowedLaunch.asWritten(entry.fields);
    NarrowedLaunch bare =
        written.withReferences(entry.node).inWords().withoutProxy().without(switches);
    for (Target target : entry.targets) {
      for (PackageRef pkg :
          Stream.concat(target.bridges().stream(), Stream.ofNullable(target.pkg())).toList()) {
        bare = Advisories.fixedRelease(pkg).isPresent() ? bare.atFixedRelease(pkg) : bare;
      }
    }
    NarrowedLaunch plain = bare.withPlainReferences(entry.name);
    String first = plain.equals(written) ? entry.fingerprint : entry.digestOf(plain);
    return hasSecret
        ? List.of(
            first, entry.digestOf(bare.withoutSecrets(entry.name).withPlainReferences(entry.name)))
        : List.of(first);
  }

  /** An entry, with what is needed to take further fingerprints of it. */
  record Written(
      String name,
      Node node,
      ServerFields fields,
      List<Target> targets,
      String project,
      Scripts scripts,
      String fingerprint) {

    private String digestOf(NarrowedLaunch launch) {
      Map<String, Node> rest = new HashMap<>(node.members());
      rest.keySet().removeAll(List.of("bearer_token_env_var", "env_http_headers"));
      Transport transport =
          launch.url().isEmpty() || !fields.url.isEmpty() ? fields.transport : Transport.HTTP;
      return of(Node.object(1, rest), transport, launch, targets, project, scripts);
    }
  }

  private static String of(
      Node entry,
      Transport transport,
      NarrowedLaunch launch,
      List<Target> targets,
      String project,
      Scripts scripts) {
    boolean wrapped = isPlainlyWrapped(launch);
    String command = wrapped ? launch.args().get(WRAP_WORDS) : launch.command();
    List<String> args = launch.args().subList(wrapped ? WRAP_WORDS + 1 : 0, launch.args().size());
    Fingerprint print =
        new Fingerprint()
            .name("transport", transport.label())
            .shownInReport(Launchers.commandName(command, args))
            .commandLine(command, args)
            .url(launch.url())
            .workingFolder(entry.get("cwd").text())
            .code(entry.get("headersHelper").text())
            .values("env", launch.env())
            .values("header", launch.headers())
            .values("auth", launch.auth())
            .values("file", Map.of("env_file", entry.get("envFile")))
            .name("bearer", entry.get("bearer_token_env_var").text());
    new TreeMap<>(entry.get("env_http_headers").members())
        .forEach((header, variable) -> print.name(header, variable.text()));
    if (targets.size() == 1) {
      noteWhatIsShown(targets.get(0), print);
    }
    return print.digest(scripts, project);
  }
}
