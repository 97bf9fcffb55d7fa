package blastmark.common.secret;

import blastmark.common.model.Credential.Kind;
import blastmark.common.text.TextSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The forms in which vendors issue credentials. Every repetition is bounded or possessive. */
public final class SecretShapes {
  private record Shape(Kind kind, String regex, Pattern pattern) {
    Shape(Kind kind, String regex) {
      this(kind, regex, Pattern.compile("(?<![A-Za-z0-9])(?:" + regex + ")"));
    }
  }

  private static final List<Shape> SHAPES =
      List.of(
          new Shape(
              Kind.SOURCE_CONTROL,
              "gh[pousr]_[A-Za-z0-9]{20,}+|github_pat_\\w{20,}+|glpat-[\\w-]{16,}+"),
          new Shape(
              Kind.PAYMENTS,
              "[sr]k_(?:live|test)_[A-Za-z0-9]{10,}+|whsec_[A-Za-z0-9]{16,}+|sq0(?:atp|csp)-[\\w-]{20,}+"),
          new Shape(Kind.AWS, "(?:AKIA|ASIA)[A-Z0-9]{16}"),
          new Shape(Kind.GCP, "AIza[\\w-]{30,}+|ya29\\.[\\w-]{20,}+|GOCSPX-[\\w-]{20,}+"),
          new Shape(Kind.CHAT, "xox[abcdeprs]-[A-Za-z0-9-]{10,}+|xapp-\\d-[A-Za-z0-9-]{10,}+"),
          new Shape(
              Kind.CHAT,
              "hooks\\.slack\\.com/services/\\w++/\\w++/\\w{20,}+|discord(?:app)?\\.com/api/webhooks/\\d++/[\\w-]{40,}+"),
          new Shape(Kind.MAIL, "SG\\.[\\w-]{16,}+\\.[\\w-]{16,}+"),
          new Shape(
              Kind.DATABASE, "sbp_[A-Za-z0-9_]{20,}+|sb_secret_[\\w-]{16,}+|napi_[a-z0-9]{30,}+"),
          new Shape(
              Kind.REGISTRY, "npm_[A-Za-z0-9]{30,}+|pypi-Ag[\\w-]{30,}+|dckr_pat_[\\w-]{20,}+"),
          new Shape(Kind.CLOUD, "do[po]_v1_[a-f0-9]{40,}+"),
          new Shape(
              Kind.MODEL,
              "sk-(?:ant|proj|svcacct|or)-[\\w-]{16,}+|sk-[A-Za-z0-9]{20,}+|hf_[A-Za-z0-9]{30,}+"),
          new Shape(Kind.SSH, "-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^-]*+"),
          new Shape(
              Kind.OTHER,
              "eyJ(?:(?!-eyJ|_eyJ)[\\w-]){8,2000}+\\.eyJ[\\w-]{8,}+\\.[\\w-]*+|(?:ctx7sk|tvly|pplx)-[\\w-]{20,}+|(?:ntn|lin_api|figd|sntry[us])_[\\w-]{24,}+|fc-[a-f0-9]{32}"));

  private static final TextSearch ANY_SHAPE =
      new TextSearch(
          SHAPES.stream()
              .map(Shape::regex)
              .collect(Collectors.joining("|", "(?<![A-Za-z0-9])(?:", ")")));

  private SecretShapes() {}

  /** A credential found in a text. */
  public record Match(Kind kind, int start, int end) {}

  public static List<Match> in(String text) {
    if (!ANY_SHAPE.isIn(text)) {
      return List.of();
    }
    List<Match> matches = new ArrayList<>();
    for (Shape shape : SHAPES) {
      Matcher matcher = shape.pattern().matcher(text);
      while (matcher.find()) {
        matches.add(new Match(shape.kind(), matcher.start(), matcher.end()));
      }
    }
    return matches;
  }

  static String mask(String text) {
    if (!ANY_SHAPE.isIn(text)) {
      return text;
    }
    String masked = text;
    for (Shape shape : SHAPES) {
      masked = shape.pattern().matcher(masked).replaceAll(Redaction.MASK);
    }
    return masked;
  }
}
