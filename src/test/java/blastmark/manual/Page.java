package blastmark.manual;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;

/** A parsed page of the manual. */
record Page(Node document) {
  static Page read(Path file) {
    try {
      return new Page(Parser.builder().build().parse(Files.readString(file)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Every node of one type, in the order of the page. */
  <T extends Node> List<T> all(Class<T> type) {
    List<T> found = new ArrayList<>();
    collect(document, type, found);
    return found;
  }

  private static <T extends Node> void collect(Node parent, Class<T> type, List<T> found) {
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      if (type.isInstance(node)) {
        found.add(type.cast(node));
      }
      collect(node, type, found);
    }
  }
}
