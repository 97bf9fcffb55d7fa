package blastmark.scan.fix;

import blastmark.common.edit.Change;
import blastmark.common.edit.Element;
import blastmark.scan.client.ClientEdits.Rule;
import java.util.List;
import java.util.stream.Stream;

/**
 * Changes that belong together, and why they are made.
 *
 * @param id the same whenever this edit is proposed
 * @param cause the setting that it is about
 * @param server the server whose entry it changes; empty if it changes none
 * @param reason plain text, apart from {@code `code`} spans. It never quotes the file.
 */
public record Edit(String id, Element cause, String server, String reason, List<Change> changes) {
  static Edit of(String kind, Element cause, String server, String reason, List<Change> changes) {
    return new Edit(
        String.join("\n", kind, cause.file(), String.join("\n", cause.path())),
        cause,
        server,
        reason,
        changes);
  }

  /** Without the changes that copy text of the file. What is left needs a proof of its own. */
  public Edit withoutQuotes() {
    return new Edit(
        id, cause, server, reason, changes.stream().filter(it -> !it.quotesTheFile()).toList());
  }

  public Stream<String> files() {
    return changes.stream().map(Change::file).distinct();
  }

  /** The id may hold a rule's text. */
  @Override
  public String toString() {
    return reason;
  }

  static Edit ofRule(String kind, Rule rule, String reason, List<Change> changes) {
    return of(kind + " " + rule.text(), rule.element(), "", reason, changes);
  }
}
