package blastmark.connector.fhir;

import static blastmark.connector.fhir.ServedFhir.json;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContentComparisonTest {
  private static ContentComparison.Result compare(String sent, String stored) throws IOException {
    ResourceWrite other =
        new ResourceWrite(FhirTool.CREATE, "Patient", null, json("{}"), "urn:uuid:1-2", false, "");
    return new ContentComparison(
            "https://example.com/fhir", List.of(new Claim(other, 1, 201, "7", "1")))
        .compare(json("{" + sent + "}"), json("{" + stored + "}"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          `value`:1.50                         | `value`:1.5                            | {.value=changed}
          `value`:70                           | `value`:70.0                           | {.value=changed}
          `a`:1.50,`b`:1e2,`c`:1.0e-3          | `a`:1.50,`b`:100,`c`:0.0010            | {}
          `meta`:{`source`:`urn:a#1`}          | `meta`:{`source`:`urn:a#2`}            | {}
          `meta`:{`source`:`#1`}               | `id`:`1`                               | {}
          `meta`:{`source`:`urn:a`}            | `meta`:{`source`:`urn:b`}              | {meta.source=changed}
          `meta`:{`source`:`urn:a`}            | `id`:`1`                               | {meta.source=missing}
          `meta`:{`extension`:[{`url`:`a`}]}   | `meta`:{`extension`:[{`url`:`b`},{`url`:`a`}]} | {}
          `meta`:{`extension`:[{`url`:`a`}]}   | `meta`:{`extension`:[{`url`:`b`}]}     | {meta.extension[0]=missing}
          `meta`:{`extension`:[{`url`:`a`,`v`:1}]} | `meta`:{`extension`:[{`url`:`a`,`v`:2}]} | {meta.extension[0].v=changed}
          `value`:1.50                         | `value`:15                             | {.value=changed}
          `a`:[],`b`:{`c`:``},`d`:null         | `id`:`1`,`meta`:{`versionId`:`1`}      | {}
          `given`:[`A`,`B`]                    | `given`:[`B`]                          | {.given[0]=changed, .given[1]=missing}
          `active`:false                       | `id`:`1`                               | {.active=missing}
          `reference`:`urn:uuid:1-2`           | `reference`:`Patient/7`                | {}
          `reference`:`urn:uuid:1-2`           | `reference`:`Patient/8`                | {.reference=changed}
          `reference`:`Patient/7/_history/2`   | `reference`:`Patient/7`                | {.reference=changed}
          `reference`:`Patient/7`              | `reference`:`Patient/7`,`display`:`A`  | {.display=added}
          `data`:`aGk=`                        | `_data`:{`extension`:[{`url`:`a`}]}    | {._data=added, .data=missing}
          `div`:`<?xml version='1.0'?><div>a</div>` | `div`:`<div>a</div>`              | {}
          `reference`:`Patient/7`              | `reference`:`Patient/77`               | {.reference=changed}
          `reference`:`Patient?identifier=1`   | `reference`:`Group/7`                  | {.reference=changed}
          `url`:`https://example.com/b/9/1?s=` | `url`:`Binary/9`                       | {}
          `url`:`https://example.com/b/9/1?s=` | `url`:`Binary/8`                       | {.url=changed}
          `div`:`<div><b>5</b> mg</div>`       | `div`:`<div><b>50</b> mg</div>`        | {.div=changed}
          `div`:`<div><a href='a'/></div>`     | `div`:`<div><a href='b'/></div>`       | {.div=changed}
          `div`:`<div><s>5</s> 10 mg</div>`    | `div`:`<div><s>5 10 mg</s></div>`      | {.div=changed}
          `div`:`<div>a<br></br>b</div>`       | `div`:`<div>a<br/>b</div>`             | {}
          `div`:`<h:div xmlns:h='x'><h:p>a</h:p></h:div>` | `div`:`<div><p>a</p></div>` | {}
          `query`:`aG Vs`,`hash`:`-_8`         | `query`:`aGVs`,`hash`:`+/8=`           | {}
          `valueSampledData`:{`data`:`1 23`}   | `valueSampledData`:{`data`:`12 3`}     | {.valueSampledData.data=changed}
          `contained`:[{`a`:1},{`id`:`#b`}]    | `contained`:[{`a`:1,`id`:`1`},{`id`:`b`}] | {}
          `contained`:[{`id`:`a`}]             | `contained`:[{`id`:`b`}]               | {.contained[0].id=changed}
          `reference`:`/Patient/7`             | `reference`:`Patient/7`                | {}
          `div`:`bare`                         | `div`:`<div>bare</div>`                | {}
          `div`:`<div>37&deg;C</div>`          | `div`:`<div>39°C</div>`                | {.div=changed}
          `div`:`<div>5 µg</div>`              | `div`:`<div>5 g</div>`                 | {.div=changed}
          `div`:`<div xmlns='x'> </div>`       | `id`:`1`                               | {}
          `fullUrl`:`a/9`,`resource`:{}        | `fullUrl`:`a/9`,`resource`:{`id`:`9`}  | {}
          `meta`:{`security`:[{`code`:`R`}]}   | `meta`:{`security`:[{`code`:`N`}]}     | {meta.security=missing}
          """)
  void onlyWhatChangesTheMeaningIsADifference(String sent, String stored, String differences)
      throws IOException {
    assertThat(compare(sent, stored).differences()).hasToString(differences);
  }

  @Test
  void aCharacterThatWasSentByItsHtmlNameIsNeitherADifferenceNorChecked() throws IOException {
    ContentComparison.Result result =
        compare("`div`:`<div>37 &deg;C &amp; up</div>`", "`div`:`<div>37 °C &amp; up</div>`");

    assertThat(result.differences()).isEmpty();
    assertThat(result.isWhole()).isFalse();
  }

  @Test
  void labelsThatAreInNoTableAndCannotBeReadBackAreNoMatch() throws IOException {
    ResourceWrite write =
        new ResourceWrite(
            FhirTool.CREATE,
            "Patient",
            null,
            json("{`meta`:{`security`:[{`code`:`R`}]}}"),
            "",
            false,
            "");
    FhirHttp server = new FhirHttp("http://127.0.0.1/fhir", null);
    // The time is up, so nothing is sent.
    Findings findings =
        new Findings(
            new ContentComparison(server.base(), List.of()),
            new ServedLabels(server, Instant.EPOCH, claim -> false),
            null);

    findings.compare(
        new Claim(write, 0, 201, "7", "1"),
        new Version("Patient", "7", "1", false, "{}", null, null, true));

    assertThat(findings.reasons).isEmpty();
    assertThat(findings.gaps).singleElement().hasToString("VALUE_NOT_COMPARED");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          `reference`:`Patient?identifier=1` | `reference`:`Patient/9`
          `reference`:`Patient?identifier=1` | `reference`:`Patient/9`,`display`:`Ann`
          `data`:`aGk=` | `_data`:{`extension`:[{`url`:`urn:hapi/externalized-binary-id`,`valueString`:`1`}]}
          """)
  void whatTheServerSearchedForOrKeepsElsewhereIsNeitherADifferenceNorChecked(
      String sent, String stored) throws IOException {
    ContentComparison.Result result = compare(sent, stored);

    assertThat(result.differences()).isEmpty();
    assertThat(result.isWhole()).isFalse();
  }
}
