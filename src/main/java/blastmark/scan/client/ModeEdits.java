package blastmark.scan.client;

import blastmark.common.edit.Change;
import blastmark.common.edit.Element;
import blastmark.scan.model.Client;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The edits of a client whose approvals are switched by keys of its own. */
final class ModeEdits extends ClientEdits {
  private final Map<String, ?> asking;

  /**
   * @param asking for each such key, the value at which the client asks
   */
  ModeEdits(Client client, @Nullable String variableSyntax, Map<String, ?> asking) {
    super(client, variableSyntax, null);
    this.asking = asking;
  }

  @Override
  public List<Change> askInstead(Element setting) {
    Object value = asking.get(setting.key());
    return value == null ? super.askInstead(setting) : List.of(Change.set(setting, value));
  }
}
