package blastmark.connector.fhir;

import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A resource's XHTML, which a server parses and prints again in its own way. */
final class Narrative {
  /**
   * Matches a comment, an XML declaration, {@code </p>} or {@code <a href="x">}. The group is an
   * opening tag's name.
   */
  private static final Pattern TAG =
      Pattern.compile(
          "(?s)<!--.*?(?:-->|$)|<\\?xml\\s[^<>]*+>|</[^<>]*+>|<([\\w:]++)(?:[^<>\"']|\"[^\"<]*+\"|'[^'<]*+')*+>");

  /** Matches {@code href="x"} and {@code href = 'x'}. */
  private static final Pattern ATTRIBUTE =
      Pattern.compile("\\s([\\w:-]++)\\s*+=\\s*+(\"[^\"]*+\"|'[^']*+')");

  // Matches &amp;, &#160; and &#xA0;.
  private static final Pattern ENTITY =
      Pattern.compile("&(?:#(\\d{1,6})|#[xX](\\p{XDigit}{1,5})|(\\w++));");

  private static final Map<String, String> NAMED =
      Map.of("amp", "&", "lt", "<", "gt", ">", "quot", "\"", "apos", "'", "nbsp", "\u00a0");

  /** Where an element ends says which text is struck out, or is an exponent. */
  private static final String END = "\0/\1";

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
        .replaceFirst("^\0div\1", "")
        .replaceFirst(END + "$", "");
  }

  /**
   * Whether the two differ at most in characters that were sent by an HTML name, such as &amp;deg;.
   * XML has no such names, but HAPI stores their characters, none of which is ASCII.
   */
  static boolean differsOnlyInNamedCharacters(String sent, String stored) {
    String withoutNames =
        ENTITY
            .matcher(sent)
            .replaceAll(it -> it.group(3) == null || NAMED.containsKey(it.group(3)) ? "$0" : "");
    return !withoutNames.equals(sent) && ascii(withoutNames).equals(ascii(stored));
  }

  private static String ascii(String xhtml) {
    return plain(xhtml).replaceAll("[ \\P{ASCII}]", "");
  }

  private static String plain(MatchResult tag) {
    if (tag.group(1) == null) {
      return tag.group().startsWith("</") ? END : "";
    }
    return ATTRIBUTE
            .matcher(tag.group())
            .results()
            .filter(it -> !it.group(1).startsWith("xmlns"))
            .map(it -> " " + it.group(1) + "=" + it.group(2).substring(1, it.group(2).length() - 1))
            .sorted()
            .collect(Collectors.joining("", "\0" + tag.group(1).replaceFirst(".*:", ""), "\1"))
        + (tag.group().endsWith("/>") ? END : "");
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
