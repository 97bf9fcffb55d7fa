package blastmark.scan.project;

import blastmark.common.catalog.DeclaredDependency;
import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.common.launch.PackageSpecs;
import blastmark.common.model.Location;
import blastmark.common.model.PackageRef;
import blastmark.scan.discovery.ReadContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the dependencies of {@code package.json}. */
public final class NpmManifestReader extends ManifestReader {
  private static final List<String> SECTIONS =
      List.of("dependencies", "devDependencies", "optionalDependencies", "peerDependencies");

  /** Matches {@code file:.} and {@code workspace:*}, by which a package's tests import it. */
  private static final Pattern LOCAL = Pattern.compile("(?:file|link|portal):\\./?|workspace:.*");

  /** Matches {@code "left-pad": "^1.3.0"}. The value may be missing, or a template's tag. */
  private static final Pattern MEMBER =
      Pattern.compile("\"([^\"\\s]{1,214}+)\"\\s*+:\\s*+\"?([^\"]{0,256}+)");

  @Override
  public List<String> names() {
    return List.of("package.json");
  }

  @Override
  List<DeclaredDependency> parse(SourceFile file, ReadContext context) throws UnreadableFile {
    Node root = file.json().root();
    String own = root.get("name").text();
    List<DeclaredDependency> found = new ArrayList<>();
    for (String section : SECTIONS) {
      Map<String, Node> specs = root.get(section).members();
      context.spend(Work.NAME, specs.size());
      specs.forEach(
          (name, spec) -> {
            if (!name.equals(own) || !LOCAL.matcher(spec.text()).matches()) {
              found.add(dependency(name, spec.text(), file.at(spec)));
            }
          });
    }
    return found;
  }

  @Override
  Stream<DeclaredDependency> inTemplateLine(String line, Location location) {
    return MEMBER
        .matcher(line)
        .results()
        .map(member -> dependency(member.group(1), member.group(2), location));
  }

  private static DeclaredDependency dependency(String name, String spec, Location location) {
    PackageRef alias = spec.startsWith("npm:") ? PackageSpecs.npm(spec.substring(4)) : null;
    return new DeclaredDependency(
        location,
        alias != null
            ? alias
            : new PackageRef(PackageRef.Ecosystem.NPM, name, PackageSpecs.version(spec)));
  }
}
