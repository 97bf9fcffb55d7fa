package blastmark.review.evidence;

import blastmark.common.document.Node;
import blastmark.common.document.Yaml;
import blastmark.common.io.Resources;
import blastmark.common.io.UnreadableFile;
import blastmark.common.model.Labelled;
import blastmark.common.model.UnusableInput;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A regulation's controls, each mapped to the checks that give evidence for it. A mapping is the
 * data file {@code blastmark/frameworks/ID.yaml}, and is listed in {@code index.txt} beside it. To
 * add one, copy an existing file: each {@link Control} has these fields in snake case, and names
 * its {@link Check}s in lower case. Give a {@code reference} only from a text that you have read.
 *
 * @param applies who must follow it; the reader decides whether that includes them
 * @param source the document that its references were checked against, or a note that they were not
 */
public record Framework(
    String id, String title, String applies, String source, List<Control> controls) {

  /**
   * One thing that a framework expects.
   *
   * @param reference its paragraph; null when only its topic is known, and unverified
   * @param checks none when Blastmark has nothing to show for it
   * @param beyond what else it asks for that no check covers; the rating is then partial at best
   * @param onlyWithApprovals whether it is left out of a pack that has no approvals file
   */
  public record Control(
      @Nullable String reference,
      String topic,
      String expects,
      List<Check> checks,
      @Nullable String beyond,
      boolean onlyWithApprovals) {}

  public static List<String> ids() {
    return Resources.text("frameworks/index.txt").lines().toList();
  }

  public static Framework named(String id) {
    if (!ids().contains(id)) {
      throw new UnusableInput(
          "--framework %s is not known. Choose from %s.".formatted(id, String.join(", ", ids())));
    }
    try {
      Node root = Yaml.parse(Resources.text("frameworks/" + id + ".yaml"));
      return new Framework(
          id,
          root.get("title").text(),
          root.get("applies").text(),
          root.get("source").text(),
          root.get("controls").items().stream().map(Framework::control).toList());
    } catch (UnreadableFile e) {
      throw new IllegalStateException("The mapping " + id + " is damaged in this build", e);
    }
  }

  private static Control control(Node node) {
    return new Control(
        optional(node.get("reference")),
        node.get("topic").text(),
        node.get("expects").text(),
        node.get("checks").texts().stream()
            .map(label -> Labelled.parse(Check.class, label).orElseThrow())
            .toList(),
        optional(node.get("beyond")),
        node.get("only_with_approvals").isTrue());
  }

  private static @Nullable String optional(Node node) {
    return node.isPresent() ? node.text() : null;
  }
}
