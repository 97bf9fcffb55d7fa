package blastmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SecurityPageTest {
  private static final Pattern TEST = Pattern.compile("(\\w+(?:Test|IT))\\.(\\w+)");

  @Test
  void everyPromiseNamesATestThatExists() throws IOException {
    List<String> promises =
        Files.readAllLines(Path.of("SECURITY.md")).stream()
            .dropWhile(line -> !line.equals("## Promises"))
            .skip(1)
            .takeWhile(line -> !line.startsWith("## "))
            .filter(line -> line.startsWith("- "))
            .toList();
    assertThat(promises).isNotEmpty().allMatch(TEST.asPredicate());
    Matcher named = TEST.matcher(String.join("\n", promises));
    while (named.find()) {
      assertThat(source(named.group(1)))
          .as(named.group())
          .containsPattern(
              "@(?:Parameterized)?Test\\b(?:(?!void )[\\s\\S])*+void " + named.group(2) + "\\(");
    }
  }

  private static String source(String className) throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/test/java"))) {
      Optional<Path> file = files.filter(path -> path.endsWith(className + ".java")).findFirst();
      assertThat(file).as(className).isPresent();
      return Files.readString(file.get());
    }
  }
}
