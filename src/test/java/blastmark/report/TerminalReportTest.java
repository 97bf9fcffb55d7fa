package blastmark.report;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.model.Report;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TerminalReportTest {
  private final Report report = SampleReport.everywhere("a long name ".repeat(20)).build();

  @Test
  void startsWithTheHeadlineAndTheCaution() {
    List<String> headline =
        TerminalReport.render(report, false)
            .lines()
            .takeWhile(line -> !line.equals(Headline.CAUTION))
            .toList();
    assertThat(headline.get(0)).startsWith("Blast radius: ").contains(" with no check");
    assertThat(headline).anyMatch(line -> line.startsWith("fix this first: "));
    assertThat(String.join("", headline))
        .isEqualToIgnoringWhitespace(
            Headline.of(report).replace("· fix this first", "fix this first"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"word ", "unbroken", "é🙂"})
  void fitsEightyColumns(String piece) {
    String text = TerminalReport.render(SampleReport.everywhere(piece.repeat(40)).build(), false);

    assertThat(text.lines()).allMatch(line -> line.codePoints().count() <= 80);
  }

  @Test
  void colourChangesNoWord() {
    String plain = TerminalReport.render(report, false);
    String coloured = TerminalReport.render(report, true);

    assertThat(plain).doesNotContain("\033");
    assertThat(coloured).contains("\033[");
    assertThat(coloured.replaceAll("\033\\[[\\d;]+m", "")).isEqualTo(plain);
  }
}
