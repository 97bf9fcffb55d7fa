package blastmark.connector.fhir;

import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A resource's XHTML, which a server parses and prints again in its own way. */
final class Narrative {
  /**
   * Matches a comment, {@code </p>} or {@code <a href="x">}. The group is an opening tag's name.
   */
  private static final Pattern TAG =
      Pattern.compile(
          "(?s)<!--.*?(?:-->|$)|</[^<>]*+>|<([\\w:]++)(?:[^<>\"']|\"[^\"<]*+\"|'[^'<]*+')*+>");

  /** Matches {@code href="x"} and {@code href = 'x'}. */
  private static final Pattern ATTRIBUTE =
      Pattern.compile("\\s([\\w:-]++)\\s*+=\\s*+(\"[^\"]*+\"|'[^']*+')");

  // Matches &amp;, &#160; and &#xA0;.
  private static final Pattern ENTITY =
      Pattern.compile("&(?:#(\\d{1,6})|#[xX](\\p{XDigit}{1,5})|(\\w++));");

  private static final Map<String, String> NAMED =
      Map.of("amp", "&", "lt", "<", "gt", ">", "quot", "\"", "apos", "'", "nbsp", "\u00a0");

  private Narrative() {}

  /** Its elements, attributes and text, in a form that is the same however they were printed. */
  static String plain(String xhtml) {
    String marked = TAG.matcher(xhtml).replaceAll(tag -> Matcher.quoteReplacement(plain(tag)));
    return ENTITY
        .matcher(marked)
        .replaceAll(entity -> Matcher.quoteReplacement(character(entity)))
        .replaceAll("(?U)\\s++", " ")
        .replaceAll(" ?([\0\1]) ?", "$1")
        .strip()
        // A server puts bare text inside a div.
        .replaceFirst("^\0div\1", "");
  }

  private static String plain(MatchResult tag) {
    if (tag.group(1) == null) {
      return "";
    }
    return ATTRIBUTE
        .matcher(tag.group())
        .results()
        .filter(it -> !it.group(1).equals("xmlns"))
        .map(it -> " " + it.group(1) + "=" + it.group(2).substring(1, it.group(2).length() - 1))
        .sorted()
        .collect(Collectors.joining("", "\0" + tag.group(1), "\1"));
  }

  private static String character(MatchResult entity) {
    if (entity.group(3) != null) {
      return NAMED.getOrDefault(entity.group(3), entity.group());
    }
    return Character.toString(
        entity.group(1) != null
            ? Integer.parseInt(entity.group(1))
            : Integer.parseInt(entity.group(2), 16));
  }
}
