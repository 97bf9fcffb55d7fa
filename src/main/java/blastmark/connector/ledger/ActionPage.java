package blastmark.connector.ledger;

import blastmark.common.secret.CredentialColumns;
import blastmark.common.secret.Redaction;
import blastmark.common.sql.MaskedStatement;
import blastmark.common.sql.ValueMask;
import blastmark.connector.model.DiffRow;
import blastmark.connector.model.Entry;
import blastmark.connector.model.Evidence;
import blastmark.connector.model.Observed;
import blastmark.connector.model.Plan;
import blastmark.connector.model.TableShape;
import blastmark.connector.model.Verdict;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One action, for {@code ledger list} and {@code show}. The caller makes each line safe to print.
 */
public record ActionPage(ActionLedger ledger, History history) {
  public static final String HEADING =
      row("ACTION", "STARTED (UTC)", "STATE", "VERDICT", "ROWS", "STATEMENT");

  private static final int JSON_VERSION = 1;
  private static final int SHORT_ID = 13;
  private static final int STATEMENT_CHARS = 60;

  private static String row(Object... cells) {
    return "%-13s  %-19s  %-9s  %-15s  %7s  %s".formatted(cells);
  }

  public String line() {
    String statement = history.intent().map(Entry.Intent::statement).orElse("");
    return row(
        history.action().substring(0, Math.min(SHORT_ID, history.action().length())),
        history
            .startedAt()
            .truncatedTo(ChronoUnit.SECONDS)
            .toString()
            .replace('T', ' ')
            .replace("Z", ""),
        history.state().label(),
        history.verdict().map(it -> it.result().label() + " " + it.level()).orElse("-"),
        observed().map(it -> Long.toString(it.rows())).orElse("-"),
        statement.codePointCount(0, statement.length()) <= STATEMENT_CHARS
            ? statement
            : statement.substring(0, statement.offsetByCodePoints(0, STATEMENT_CHARS - 1)) + "…");
  }

  private Optional<Observed> observed() {
    return history.outcome().map(Entry.Outcome::observed);
  }

  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    BiConsumer<String, Object> say = (label, text) -> lines.add("%-10s %s".formatted(label, text));
    say.accept("Action", history.action());
    say.accept("Started", history.startedAt());
    say.accept("State", history.state().label());
    history.intent().ifPresent(intent -> describe(intent, say));
    history.verdict().ifPresent(verdict -> describe(verdict, say));
    observed().ifPresent(observed -> describe(observed, say));
    for (History undo : ledger.undosOf(history.action())) {
      say.accept("Undo", undo.action() + ", " + undo.state().label());
    }
    say.accept(
        "Records",
        history.records().stream()
            .map(record -> record.seq() + " " + record.entry().kind().label())
            .collect(Collectors.joining(", ")));
    return lines;
  }

  private void describe(Entry.Intent intent, BiConsumer<String, Object> say) {
    Optional<MaskedStatement> statement = ledger.plan(history).flatMap(this::masked);
    say.accept(history.isFhir() ? "Server" : "Database", intent.database());
    Optional.ofNullable(intent.method()).ifPresent(method -> say.accept("Method", method));
    Entry.Actor actor = intent.actor();
    if (actor != null) {
      say.accept("Client", Objects.requireNonNullElse(actor.client(), "it gave no name"));
      say.accept("Account", actor.account());
      say.accept("Approver", Objects.requireNonNullElse(actor.approver(), "nobody was asked"));
    }
    say.accept("Statement", statement.map(MaskedStatement::sql).orElse(intent.statement()));
    statement
        .map(MaskedStatement::parameters)
        .filter(values -> !values.isEmpty())
        .ifPresent(values -> say.accept("Parameters", Canonical.tree(values)));
    if (intent.claimedRows() != null) {
      say.accept("Claimed", intent.claimedRows() + (intent.claimedRows() == 1 ? " row" : " rows"));
    }
    Entry.Undo undo = intent.undo();
    if (undo != null) {
      say.accept("Undoes", undo.of() + ", signed by " + String.join(" and ", undo.signers()));
      Optional.ofNullable(undo.reason()).ifPresent(reason -> say.accept("Reason", reason));
    }
  }

  private Optional<MaskedStatement> masked(Plan plan) {
    if (history.isFhir()) {
      return Optional.empty();
    }
    Optional<Evidence> evidence = ledger.evidence(history);
    if (evidence.stream().flatMap(it -> it.images().stream()).anyMatch(Masked::namesCredential)) {
      // The statement need not show that its row is such a setting, as with `WHERE id = 3`.
      List<@Nullable String> hidden = Collections.nCopies(plan.parameters().size(), Redaction.MASK);
      return Optional.ofNullable(plan.sql())
          .map(sql -> new MaskedStatement(ValueMask.of(sql), hidden));
    }
    boolean mayHoldCredentials =
        evidence
            .map(Evidence::tables)
            .filter(it -> !it.isEmpty())
            .map(ActionPage::haveCredentialColumn)
            .orElse(true);
    return Optional.ofNullable(plan.sql())
        .map(sql -> MaskedStatement.of(sql, plan.parameters(), mayHoldCredentials));
  }

  private static boolean haveCredentialColumn(List<TableShape> tables) {
    return tables.stream()
        .flatMap(table -> table.columns().stream())
        .anyMatch(column -> CredentialColumns.isCredential(column.name()));
  }

  private static void describe(Verdict verdict, BiConsumer<String, Object> say) {
    say.accept("Verdict", verdict.result().label() + " at " + verdict.level());
    verdict.reasons().forEach(reason -> say.accept("Because", reason));
    verdict.gaps().forEach(gap -> say.accept("Gap", gap.label()));
    verdict.notes().forEach(note -> say.accept("Note", note));
  }

  private void describe(Observed observed, BiConsumer<String, Object> say) {
    say.accept("Committed", observed.committedAt() + " at " + observed.commitLsn());
    for (Observed.Count count : observed.counts()) {
      say.accept("Changed", "%s %s: %d".formatted(count.operation(), count.table(), count.rows()));
    }
    Optional<Evidence> evidence = ledger.evidence(history);
    say.accept(
        "Images",
        evidence
            .map(it -> it.images().size() + " of " + observed.rows())
            .orElse(
                ledger.hasValuesKey()
                    ? "none kept"
                    : "none that can be read without " + ValueCipher.FILE));
    evidence.ifPresent(kept -> kept.diff().forEach(row -> say.accept("Diff", shown(row))));
  }

  public static String shown(DiffRow row) {
    JsonNode masked = Masked.of(row);
    return "%s: %s %s %s %s → %s%s"
        .formatted(
            row.problem().label(),
            row.operation(),
            row.table(),
            masked.path("key"),
            masked.path("before"),
            masked.path("after"),
            row.expected().isEmpty() ? "" : ", expected " + masked.path("expected"));
  }

  /** With values, it also holds the statement's text, the row images and the diff. */
  public JsonNode json(boolean withValues) {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    json.put("object", "action").put("version", JSON_VERSION).put("action", history.action());
    json.put("started_at", history.startedAt().toString()).put("state", history.state().label());
    json.set("intent", history.intent().map(Canonical::tree).orElse(null));
    json.set("verdict", history.verdict().map(Canonical::tree).orElse(null));
    json.set("observed", observed().map(Canonical::tree).orElse(null));
    var records = json.putArray("records");
    for (LedgerRecord record : history.records()) {
      records
          .addObject()
          .put("seq", record.seq())
          .put("kind", record.entry().kind().label())
          .put("at", record.at().toString());
    }
    if (withValues) {
      json.set("plan", ledger.plan(history).map(this::json).orElse(null));
      json.set("evidence", ledger.evidence(history).map(Masked::of).orElse(null));
    }
    return json;
  }

  private JsonNode json(Plan plan) {
    if (history.isFhir()) {
      return Canonical.tree(plan);
    }
    Optional<MaskedStatement> statement = masked(plan);
    boolean showsAllValues =
        statement
            .filter(it -> it.sql().equals(plan.sql()) && it.parameters().equals(plan.parameters()))
            .isPresent();
    ObjectNode json = Masked.of(plan, !showsAllValues);
    statement.ifPresent(
        it -> json.put("sql", it.sql()).set("parameters", Canonical.tree(it.parameters())));
    return json;
  }
}
