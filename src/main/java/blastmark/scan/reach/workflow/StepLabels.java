package blastmark.scan.reach.workflow;

import blastmark.common.text.TextSearch;
import blastmark.scan.model.workflow.Step;
import blastmark.scan.model.workflow.StepSource;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says which labels a step's action or scripts apply. */
final class StepLabels {
  /** Stands for a label that no condition names, which still starts a workflow. */
  static final String ANOTHER = "another label";

  /**
   * {@code --add-label a,b}, {@code addLabels(}, {@code add_to_labels(} or {@code
   * /issues/1/labels}.
   */
  private static final TextSearch APPLIES =
      new TextSearch(
          "--add-label[\"', =]*+|(?:add|set)_?(?:to_)?[lL]abels(?:ToLabelable)?\\s?\\(|issues\\.update\\((?=[^)]*labels)"
              + "|/issues/(?<!DELETE.{0,80})[^/\\s]++(?: [^/\\n]{1,60})?/labels(?!/)");

  /** The list in {@code labels: ['a', 'b']}, {@code labels[]=a} or {@code add_to_labels("a")}. */
  private static final Pattern SPELLED_OUT =
      Pattern.compile(
          "^--add-label[\"', =]*+(?:(?<=[\"'])([^\"'$\\n{]++)[\"']|([\\w:/,.-]++)(?![$\\w]))"
              + "|labels\"?: ?\\[((?:\\s*+[\"'][^\"'$\\n]++[\"'],?)++)\\s*+]|labels\\[]=([\\w:/.-]++)"
              + "|^add_to_labels\\(((?:\\s*+[\"'][^\"'\\n]++[\"'],?)++)\\)");

  /** The {@code size/} of {@code --add-label "size/$N"} or {@code labels: [`size/${n}`]}. */
  private static final Pattern FIXED_START =
      Pattern.compile("(?:--add-label[\"', =]*+|[^\\[]*labels: ?\\[\\s*+`)([\\w:/ .-]++)\\$");

  /** A call such as {@code .match(} or {@code jq}, by which a label is cut out of some text. */
  private static final TextSearch TAKEN_FROM_TEXT =
      new TextSearch(
          "\\.(?:match|matchAll|exec|slice|substring|group)\\(|JSON\\.parse|json\\.load|readFile|\\b(?:jq|sed|awk|cut|cat) |grep -\\w*o|BASH_REMATCH|outputs\\.");

  /** {@code ALLOWED=} or {@code const validLabels = [}, which limits such a label. */
  private static final TextSearch HAS_A_LIST =
      new TextSearch(
          "(?i)\\b(?:allow|valid|permit|known|managed)\\w*+ ?= ?(?:new Set\\()?[\\[({\"']|\\bcase .* in\\b");

  /** An action such as {@code remove-labels} or {@code label-sync}, which labels nothing. */
  private static final Pattern LABELS_NOTHING =
      Pattern.compile("remov|requir|check|sync|enforc|verif|has-|ghaction-github-labeler");

  private final Set<String> candidates;
  private final Map<String, TextSearch> mentions = new HashMap<>();
  private final IdentityHashMap<Step, Set<String>> bySteps = new IdentityHashMap<>();

  /**
   * @param candidates the labels that some workflow asks for, and {@link #ANOTHER}
   */
  StepLabels(Set<String> candidates) {
    this.candidates = candidates;
  }

  Set<String> of(Step step) {
    return bySteps.computeIfAbsent(step, this::appliedBy);
  }

  static Stream<String> split(String list) {
    return Stream.of(list.split("[,\"'\\[\\]\\n]", -1))
        .map(String::strip)
        .filter(it -> !it.isEmpty());
  }

  private Set<String> appliedBy(Step step) {
    StepSource source = step.source();
    if (source.action().contains("label") && !source.action().startsWith(".")) {
      String given =
          source.inputs().entrySet().stream()
              .filter(input -> !input.getKey().matches("(?i).*(?:remove|token|number|ignore).*"))
              .map(Map.Entry::getValue)
              .collect(Collectors.joining("\n"));
      return LABELS_NOTHING.matcher(source.action()).find()
          ? Set.of()
          : given.contains("outputs.") ? candidates : mentionedIn(given + "\n" + source.read());
    }
    Set<String> names = new LinkedHashSet<>();
    for (String text : Stream.concat(Stream.of(source.script()), source.read().stream()).toList()) {
      if (text.contains("abel")) {
        List<Optional<Set<String>>> calls =
            APPLIES.matchesIn(text).map(call -> namedIn(call, text)).toList();
        calls.forEach(call -> call.ifPresent(names::addAll));
        if (calls.contains(Optional.empty())) {
          names.addAll(computedBy(text, step));
        }
      }
    }
    return names;
  }

  /** Empty if the call computes its labels. */
  private Optional<Set<String>> namedIn(MatchResult call, String script) {
    String rest = script.substring(call.start(), Math.min(script.length(), call.end() + 400));
    Matcher list = SPELLED_OUT.matcher(rest.split("}\\)", 2)[0]);
    if (list.find()) {
      return Optional.of(
          IntStream.rangeClosed(1, list.groupCount())
              .mapToObj(list::group)
              .filter(Objects::nonNull)
              .flatMap(StepLabels::split)
              .collect(Collectors.toCollection(LinkedHashSet::new)));
    }
    Matcher start = FIXED_START.matcher(rest);
    if (start.lookingAt()) {
      return Optional.of(
          candidates.stream()
              .filter(label -> label.equals(ANOTHER) || label.startsWith(start.group(1)))
              .collect(Collectors.toCollection(LinkedHashSet::new)));
    }
    return Optional.empty();
  }

  /** The labels that a script may arrive at. */
  private Set<String> computedBy(String script, Step step) {
    String all =
        script.replaceAll("--remove-label[ =]\\S++|labels\\.(?:includes|some)\\(.*", "")
            + "\n"
            + step.source().env().entrySet().stream()
                .filter(variable -> script.contains(variable.getKey()))
                .map(Map.Entry::getValue)
                .filter(value -> !value.contains("outputs.token"))
                .toList();
    boolean isFree = !step.agents().isEmpty() || TAKEN_FROM_TEXT.isIn(all);
    return isFree && !HAS_A_LIST.isIn(all) ? candidates : mentionedIn(all);
  }

  /** Finds the label as a word of its own. */
  private static TextSearch searchFor(String label) {
    return new TextSearch("(?i)(?<![\\w/.$-])" + Pattern.quote(label) + "(?![\\w/.-])");
  }

  Set<String> mentionedIn(String text) {
    return candidates.stream()
        .filter(
            label ->
                label.equals(ANOTHER)
                    || mentions.computeIfAbsent(label, StepLabels::searchFor).isIn(text))
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }
}
