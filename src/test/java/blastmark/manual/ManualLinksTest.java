package blastmark.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.renderer.text.TextContentRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualLinksTest {
  @Test
  void everyRelativeLinkLeadsToAFileAndAHeadingThatExist() throws IOException {
    List<Path> pages = new ArrayList<>(pagesIn(Path.of(".")));
    pages.addAll(pagesIn(Path.of("docs")));

    assertThat(pages).contains(Path.of("./README.md"), Path.of("./CHANGELOG.md"));
    assertThat(pages.stream().flatMap(page -> broken(page).map(link -> page + ": " + link)))
        .isEmpty();
  }

  @Test
  void theReadmeLinksToEveryPage() throws IOException {
    assertThat(links(Path.of("README.md")).map(link -> Path.of(link.getPath())))
        .containsAll(pagesIn(Path.of("docs")));
  }

  @Test
  void aMissingFileImageOrHeadingIsNoticed(@TempDir Path folder) throws IOException {
    Path page =
        Files.writeString(
            folder.resolve("a.md"),
            """
            # The `db` pack, again
            # The `db` pack, again
            [1](#the-db-pack-again) [2](a.md#the-db-pack-again-1) [3](https://example.com/b.md)
            [4](b.md) [5](a.md#gone) ![6](c.png)
            """);

    assertThat(broken(page).map(URI::toString)).containsExactly("b.md", "a.md#gone", "c.png");
  }

  private static List<Path> pagesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".md")).toList();
    }
  }

  private static Stream<URI> links(Path file) {
    Page page = Page.read(file);
    return Stream.concat(
            page.all(Link.class).stream().map(Link::getDestination),
            page.all(Image.class).stream().map(Image::getDestination))
        .map(URI::create)
        .filter(link -> !link.isAbsolute());
  }

  private static Stream<URI> broken(Path page) {
    return links(page).filter(link -> !resolves(page, link));
  }

  private static boolean resolves(Path page, URI link) {
    Path target = link.getPath().isEmpty() ? page : page.resolveSibling(link.getPath());
    return Files.exists(target)
        && (link.getFragment() == null || anchors(target).contains(link.getFragment()));
  }

  /** As GitHub makes them: "The `db` pack" is the-db-pack, and a second one is the-db-pack-1. */
  private static Set<String> anchors(Path file) {
    Set<String> anchors = new HashSet<>();
    for (Heading heading : Page.read(file).all(Heading.class)) {
      String text = TextContentRenderer.builder().build().render(heading).strip();
      String anchor =
          text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}_ -]", "").replace(' ', '-');
      String unique = anchor;
      for (int repeat = 1; !anchors.add(unique); repeat++) {
        unique = anchor + "-" + repeat;
      }
    }
    return anchors;
  }
}
