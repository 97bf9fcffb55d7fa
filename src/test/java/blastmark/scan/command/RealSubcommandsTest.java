package blastmark.scan.command;

import static blastmark.scan.command.Commands.allowing;
import static blastmark.scan.command.Commands.message;
import static blastmark.scan.command.Commands.worst;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.model.Report;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RealSubcommandsTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " § ",
      quoteCharacter = '~',
      textBlock =
          """
          az monitor:* § high § az monitor action-group delete
          az account:* § high § az account lock delete
          az webapp log:* § medium § az
          az unheard-of:* § medium § az
          az unheard-of delete* § high § az unheard-of delete
          gcloud run:* § high § gcloud run jobs delete
          aws s3api:* § high § aws s3api delete-bucket
          doctl compute:* § high § doctl compute droplet delete
          oc rs* § high § oc rsh
          kubectl rs* § medium § kubectl
          """)
  void aWildcardIsShownByACommandThatExists(String rule, String severity, String command) {
    Report report = allowing(rule, Map.of());

    assertThat(worst(report)).as(message(report)).isEqualTo(severity);
    assertThat(message(report)).contains("`" + command + "`");
  }
}
