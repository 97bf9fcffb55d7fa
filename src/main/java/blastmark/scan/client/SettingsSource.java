package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.model.Location;
import blastmark.scan.discovery.ReadContext;
import blastmark.scan.fingerprint.Fingerprint;
import blastmark.scan.model.Client;
import blastmark.scan.model.permission.Settings.Layer;

/**
 * The file, or the workflow step, from which settings are read.
 *
 * @param line where they start in the file
 */
public record SettingsSource(
    Client client, String project, Layer layer, SourceFile file, int line, ReadContext context) {

  Location at(Node node) {
    return node.kind() == Node.Kind.MISSING ? file.at(line) : file.at(node);
  }

  /** The scripts that a hook starts take part. */
  String digest(Fingerprint print) {
    return print.digest(context.scriptsOf(file), project);
  }

  /** The path in the repository of a path that is relative to the project. */
  String inProject(String path) {
    return project.isEmpty() ? path : project + "/" + path;
  }
}
