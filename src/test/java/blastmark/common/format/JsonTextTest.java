package blastmark.common.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.junit.jupiter.api.Test;

class JsonTextTest {
  @Test
  void noLogCommandIsPrintedWhereverItLiesInALongText() throws Exception {
    ObjectMapper json = new ObjectMapper();
    // Seven characters, so that one of them straddles each place where the writer's buffer ends.
    ObjectNode value = json.createObjectNode().put("##[name", "a###[b[".repeat(10_000));

    String text = JsonText.pretty(value);

    assertThat(text).doesNotContain("##[").contains("b[").endsWith("}\n");
    assertThat(json.readTree(text)).isEqualTo(value);
  }
}
