package blastmark.common.launch;

import blastmark.common.model.PackageRef;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The packages that a command starts: its servers, and the bridges that relay calls to them. */
public record StartedPackages(List<PackageRef> servers, List<PackageRef> bridges) {
  public static StartedPackages of(List<String> command) {
    List<Target> targets =
        Launchers.targets(command.get(0), command.subList(1, command.size()), Map.of());
    return new StartedPackages(
        targets.stream().flatMap(target -> Stream.ofNullable(target.pkg())).toList(),
        targets.stream().flatMap(target -> target.bridges().stream()).toList());
  }
}
