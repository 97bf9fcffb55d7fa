package blastmark.connector.fhir;

import blastmark.common.model.Operation;
import blastmark.connector.model.DiffRow;
import blastmark.connector.model.Entry;
import blastmark.connector.model.Evidence;
import blastmark.connector.model.Gap;
import blastmark.connector.model.Level;
import blastmark.connector.model.RowImage;
import blastmark.connector.model.TableShape;
import blastmark.connector.model.Verdict;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is found out about one call. Reasons and notes go into the ledger in the clear, so they name
 * only types and counts. Ids, paths and content go into the evidence, which is encrypted.
 */
final class Findings {
  private static final int MOST_REASONS = 20;

  final Set<String> reasons = new LinkedHashSet<>();
  final Set<Gap> gaps = EnumSet.noneOf(Gap.class);
  final Set<String> notes = new LinkedHashSet<>();

  private final ContentComparison contents;
  private final @Nullable ServedLabels labels;
  private final @Nullable String splitsBundles;
  private final List<String> types = new ArrayList<>();
  private final List<RowImage> images = new ArrayList<>();
  private final List<DiffRow> diff = new ArrayList<>();

  /**
   * @param labels null if the content that is compared has its labels in it
   * @param splitsBundles why this server may run a transaction as a batch, if it is known to
   */
  Findings(
      ContentComparison contents, @Nullable ServedLabels labels, @Nullable String splitsBundles) {
    this.contents = contents;
    this.labels = labels;
    this.splitsBundles = splitsBundles;
  }

  @Nullable String splitsBundles() {
    return splitsBundles;
  }

  void refused(Claim claim) {
    reasons.add(
        "The server accepted the bundle, but refused %s with HTTP %d."
            .formatted(claim.label(), claim.status()));
    if (splitsBundles != null) {
      notes.add(splitsBundles);
    }
  }

  /** Makes notes of what was read back but proves nothing, from this reason on. */
  void doubtReasonsFrom(int first) {
    List<String> doubted = reasons.stream().skip(first).toList();
    doubted.forEach(reasons::remove);
    doubted.forEach(reason -> notes.add("Read back: " + reason));
  }

  /** Whether the stored version is the one that the write asked for. */
  void compare(Claim claim, Version stored) {
    JsonNode sent = claim.write().resource();
    if (claim.deletes() != stored.deleted()) {
      reasons.add(
          "After %s, the resource is %s."
              .formatted(claim.label(), stored.deleted() ? "deleted" : "not deleted"));
    } else if (sent != null && !claim.foundExisting()) {
      compareContent(claim, sent, stored);
    }
  }

  private void compareContent(Claim claim, JsonNode sent, Version stored) {
    ObjectNode content = stored.parsedContent();
    if (content == null) {
      gaps.add(Gap.VALUE_NOT_COMPARED);
      notes.add(
          "The content for %s is too large, or is not in its table as JSON."
              .formatted(claim.label()));
      return;
    }
    if (labels != null && !ContentComparison.missingLabels(sent, content).isEmpty()) {
      JsonNode served = labels.resourceWithLabels(claim, sent, stored).orElse(null);
      if (served == null) {
        gaps.add(Gap.VALUE_NOT_COMPARED);
      }
      notes.add(
          "Tags, security labels and profiles are not in the version tables, and "
              + (served == null ? "could not be read back." : "were read back from the server."));
      JsonNode meta = (served == null ? sent : served).path("meta");
      ContentComparison.LABELS.stream()
          .filter(meta::has)
          .forEach(kind -> metaOf(content).set(kind, meta.get(kind)));
    }
    if (stored.source() != null) {
      metaOf(content).put("source", stored.source());
    }
    ContentComparison.Result result = contents.compare(sent, content);
    notes.addAll(result.notes());
    if (!result.isWhole()) {
      gaps.add(Gap.VALUE_NOT_COMPARED);
    }
    if (!result.differences().isEmpty()) {
      reasons.add(
          "The content that is stored for %s differs from what was sent.".formatted(claim.label()));
      addDiff(stored, operationOf(claim), DiffRow.Problem.WRONG_VALUE, result.differences());
    }
  }

  private static ObjectNode metaOf(ObjectNode resource) {
    return resource.get("meta") instanceof ObjectNode meta ? meta : resource.putObject("meta");
  }

  static Operation operationOf(Claim claim) {
    if (claim.deletes()) {
      return Operation.DELETE;
    }
    return claim.mayHaveChangedNothing() ? Operation.UPDATE : Operation.INSERT;
  }

  /** Keeps a version that the call asked for. */
  void written(Version version, Operation operation) {
    addImage(version, operation, version.content());
  }

  /** Its content is not kept or shown: it may be of a patient whom the agent may not see. */
  void unexpected(Version version, Operation operation) {
    addImage(version, operation, null);
    addDiff(version, operation, DiffRow.Problem.UNEXPECTED_ROW, Map.of());
  }

  private void addImage(Version version, Operation operation, @Nullable String content) {
    if (images.size() < Evidence.MAX_IMAGES) {
      if (!types.contains(version.type())) {
        types.add(version.type());
      }
      Map<String, @Nullable String> row = keyOf(version);
      if (content != null && !version.deleted()) {
        row.put("content", content);
      }
      images.add(new RowImage(types.indexOf(version.type()), operation, Map.of(), row, false));
    }
  }

  private void addDiff(
      Version version,
      Operation operation,
      DiffRow.Problem problem,
      Map<String, @Nullable String> elements) {
    if (diff.size() < Evidence.MAX_DIFF_ROWS) {
      diff.add(
          new DiffRow(
              version.type(), operation, problem, keyOf(version), Map.of(), elements, Map.of()));
    }
  }

  private static Map<String, @Nullable String> keyOf(Version version) {
    Map<String, @Nullable String> key = new LinkedHashMap<>();
    key.put("id", version.id());
    key.put("version", version.version());
    return key;
  }

  Verdict verdict(Level level) {
    return Verdict.of(
        level,
        reasons.stream().limit(MOST_REASONS).toList(),
        gaps,
        notes.stream().limit(MOST_REASONS).toList());
  }

  Evidence evidence() {
    return new Evidence(
        types.stream()
            .map(type -> new TableShape(0, Entry.Intent.FHIR, type, List.of(), List.of("id")))
            .toList(),
        images,
        diff);
  }
}
