package blastmark.common.secret;

import blastmark.common.model.Credential.Kind;
import blastmark.common.model.Severity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What the name of a variable, header or flag says about its value. */
public final class CredentialNames {
  private static final Set<String> SECRET_WORDS =
      Set.of(
          "pass",
          "pw",
          "pwd",
          "pat",
          "credential",
          "credentials",
          "authorization",
          "cookie",
          "bearer",
          "mnemonic");

  /** These count at the end of a longer word too, as in {@code accesstoken}. */
  private static final List<String> SECRET_ENDINGS =
      List.of(
          "token",
          "secret",
          "password",
          "passwd",
          "passphrase",
          "apikey",
          "accesskey",
          "privatekey",
          "secretkey");

  /**
   * A name with one of these endings, such as TOKEN_URL, describes a secret but does not contain
   * one.
   */
  private static final Set<String> DESCRIPTIONS =
      Set.of(
          "url",
          "uri",
          "endpoint",
          "host",
          "type",
          "mode",
          "method",
          "limit",
          "name",
          "id",
          "ttl",
          "expiry",
          "timeout",
          "length",
          "count",
          "size",
          "budget",
          "header",
          "prefix",
          "enabled",
          "required",
          "scope",
          "scopes",
          "var",
          "env",
          "provider",
          "source",
          "arn",
          "port",
          "command",
          "helper",
          "region",
          "store",
          "storage",
          "encoding");

  private static final Set<String> PUBLIC =
      Set.of("public", "publishable", "anon", "max", "no", "disable", "use", "skip");
  private static final Set<String> OTHER_KEYS =
      Set.of(
          "project",
          "cache",
          "primary",
          "sort",
          "partition",
          "issue",
          "space",
          "team",
          "board",
          "site",
          "idempotency",
          "config",
          "host",
          "org",
          "repo");
  private static final Set<String> ADDRESSES =
      Set.of("url", "uri", "dsn", "string", "connection", "conn", "connectionstring");
  private static final Set<List<String>> WHOLE_DATABASE_NAMES =
      Set.of(
          List.of("dsn"),
          List.of("direct", "url"),
          List.of("connection", "string"),
          List.of("pgurl"));
  private static final Pattern DATABASE =
      Pattern.compile(
          "db|database|dbhub|pg\\w*|postgres\\w*|mysql|mariadb|mssql|sqlserver|mongo\\w*|mdb|redis|supabase|neon|turso|clickhouse|snowflake|planetscale|cockroach\\w*|neo4j|sqlalchemy|datasource|jdbc");
  private static final Pattern MODEL =
      Pattern.compile(
          "anthropic|claude|openai|codex|gemini|mistral|openrouter|groq|deepseek|perplexity|hf|opencode");
  private static final List<Map.Entry<Kind, Pattern>> KINDS =
      List.of(
          Map.entry(
              Kind.PAYMENTS,
              Pattern.compile(
                  "stripe|paypal|square|mollie|adyen|braintree|razorpay|paymob|plaid|coinbase|wallet|payments?")),
          Map.entry(Kind.AWS, Pattern.compile("aws")),
          Map.entry(Kind.AZURE, Pattern.compile("azure|arm")),
          Map.entry(Kind.MODEL, MODEL),
          Map.entry(Kind.GCP, Pattern.compile("gcp|gcloud|firebase|gcs")),
          Map.entry(Kind.KUBERNETES, Pattern.compile("kube\\w*|k8s")),
          Map.entry(
              Kind.CLOUD,
              Pattern.compile(
                  "cloudflare|vercel|netlify|heroku|railway|digitalocean|fly|tfe|terraform")),
          Map.entry(Kind.SOURCE_CONTROL, Pattern.compile("github|gh|gitlab|bitbucket|git|ado")),
          Map.entry(
              Kind.REGISTRY, Pattern.compile("npm|pypi|twine|docker\\w*|cargo|nuget|registry")),
          Map.entry(Kind.SSH, Pattern.compile("ssh")),
          Map.entry(Kind.DATABASE, DATABASE),
          Map.entry(Kind.CHAT, Pattern.compile("slack|discord|telegram|teams|twilio")),
          Map.entry(
              Kind.MAIL,
              Pattern.compile("smtp|imap|e?mail|gmail|sendgrid|resend|mailgun|postmark")));

  private static final Pattern ANY_VENDOR =
      Pattern.compile(
          KINDS.stream().map(kind -> kind.getValue().pattern()).collect(Collectors.joining("|")));

  /** Suffixes that do not change what a name means, such as the PROD in API_KEY_PROD. */
  private static final Pattern VARIANT =
      Pattern.compile("prod|production|staging|dev|test|live|local|value|admin|r[ow]|\\d++");

  /** These words can also name a way of signing in, as in {@code --auth azcli}. */
  private static final Set<String> AMBIGUOUS =
      Set.of("auth", "credential", "credentials", "cookie");

  /** Matches db_password, pgpassword and mysql_pwd. */
  private static final Pattern PASSWORD =
      Pattern.compile(".*(?:password|passwd)|(?:.*_)?(?:pass|pwd?)");

  /** Matches vault_pin and card_pin_code. A bare "pin code" is a postal code in India. */
  private static final Pattern PIN = Pattern.compile("(?:.*_)?(?:pin|passcode)|.+_pin_?code");

  /** Matches signer_private_key and mnemonic. */
  private static final Pattern PRIVATE_KEY = Pattern.compile(".*(?:private_?key|mnemonic)");

  /** Services that only answer questions about public things, such as tavily or weather. */
  private static final Pattern LOOKUP_SERVICE =
      Pattern.compile(
          "context7|tavily|exa|brave|bing|kagi|jina|serp\\w*|firecrawl|websearch|scholar|arxiv"
              + "|pubmed|ncbi|wolfram\\w*|\\w*weather\\w*|maps|deepl|unsplash|pexels|newsapi");

  private CredentialNames() {}

  /** The kind of credential that a value with this name is, or points to. */
  public static Optional<Kind> kindOf(String name) {
    List<String> words = words(name, true);
    if (isDatabaseUrl(words)) {
      return Optional.of(Kind.DATABASE);
    } else if (name.equals("GOOGLE_APPLICATION_CREDENTIALS")) {
      return Optional.of(Kind.GCP);
    } else if (!holdsSecret(name, words)
        && !name.equals("AWS_PROFILE")
        && !name.equals("KUBECONFIG")) {
      return Optional.empty();
    }
    List<String> vendors = words.stream().filter(CredentialNames::isVendor).toList();
    for (Map.Entry<Kind, Pattern> kind : KINDS) {
      for (String vendor : vendors) {
        if (kind.getValue().matcher(vendor).matches()) {
          return Optional.of(kind.getKey());
        }
      }
    }
    return Optional.of(Kind.OTHER);
  }

  /** Whether a value with this name is itself a secret. */
  public static boolean holdsSecret(String name) {
    return holdsSecret(name, words(name, true));
  }

  private static boolean holdsSecret(String name, List<String> words) {
    if (words.isEmpty() || name.equals("PWD") || !Collections.disjoint(PUBLIC, words)) {
      return false;
    }
    String last = words.get(words.size() - 1);
    if (DESCRIPTIONS.contains(last)) {
      return Collections.indexOfSubList(words, List.of("access", "key", "id")) >= 0;
    }
    int key = words.indexOf("key");
    boolean secretKey =
        key >= 0 && (key == 0 ? words.size() == 1 : !OTHER_KEYS.contains(words.get(key - 1)));
    return secretKey
        || last.equals("auth")
        || words.stream().anyMatch(CredentialNames::isSecretWord);
  }

  private static boolean isSecretWord(String word) {
    for (String ending : SECRET_ENDINGS) {
      if (word.endsWith(ending)) {
        return true;
      }
    }
    return SECRET_WORDS.contains(word);
  }

  /**
   * Whether the name ends in a word for a secret, unlike {@code TOKEN_AUDIENCE} or {@code AUTH}.
   */
  public static boolean isUnmistakable(String name) {
    List<String> words =
        words(name, true).stream().filter(VARIANT.asMatchPredicate().negate()).toList();
    String last = words.isEmpty() ? "" : words.get(words.size() - 1);
    return last.equals("key") ? words.size() > 1 : isSecretWord(last) && !AMBIGUOUS.contains(last);
  }

  public static boolean isPassword(String name) {
    return PASSWORD.matcher(withoutVariants(name)).matches();
  }

  /** Unlike {@link #holdsSecret} this proves nothing alone: GPIO_PIN=17 is no secret. */
  static boolean isPin(String name) {
    return PIN.matcher(withoutVariants(name)).matches();
  }

  static boolean isPrivateKey(String name) {
    return PRIVATE_KEY.matcher(withoutVariants(name)).matches();
  }

  /** Whether it names a key for a model, a search or documentation, which opens no private data. */
  public static boolean isForLookups(String name) {
    return words(name, true).stream().anyMatch(CredentialNames::looksUp) && namesOnlyLookups(name);
  }

  /** CLAUDE_GITHUB_TOKEN opens GitHub, but AZURE_OPENAI_KEY opens only the model. */
  static boolean namesOnlyLookups(String name) {
    return words(name, true).stream()
        .allMatch(word -> looksUp(word) || word.equals("azure") || !isVendor(word));
  }

  private static boolean looksUp(String word) {
    return LOOKUP_SERVICE.matcher(word).matches() || MODEL.matcher(word).matches();
  }

  private static String withoutVariants(String name) {
    return words(name, true).stream()
        .filter(VARIANT.asMatchPredicate().negate())
        .collect(Collectors.joining("_"));
  }

  static boolean isVendor(String word) {
    return ANY_VENDOR.matcher(word).matches();
  }

  public static boolean isDatabaseUrl(String name) {
    return isDatabaseUrl(words(name, true));
  }

  private static boolean isDatabaseUrl(List<String> words) {
    // A Supabase project's URL is its public API, not its database.
    return WHOLE_DATABASE_NAMES.contains(words)
        || (!Collections.disjoint(ADDRESSES, words)
            && words.stream()
                .filter(word -> !word.equals("supabase"))
                .anyMatch(DATABASE.asMatchPredicate()));
  }

  /** How much damage an agent can usually do with a credential of this kind. */
  public static Severity severityOf(Kind kind) {
    return switch (kind) {
      case MODEL -> Severity.LOW;
      case CHAT, MAIL, OTHER -> Severity.MEDIUM;
      case AWS, GCP, AZURE, CLOUD, KUBERNETES, SSH, SOURCE_CONTROL, REGISTRY, DATABASE, PAYMENTS ->
          Severity.HIGH;
    };
  }

  /** The lower-case words of a name, split at punctuation and, if asked, at camel case. */
  public static List<String> words(String name, boolean camelCase) {
    String text = camelCase ? name.replace("GitHub", "Github") : name;
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int at = 0; at < text.length(); ) {
      int point = text.codePointAt(at);
      int next = at + Character.charCount(point);
      boolean separates = !isLetterOrNumber(point);
      if (separates || (camelCase && isHump(text, at))) {
        addWord(words, text, start, at);
        start = separates ? next : at;
      }
      at = next;
    }
    addWord(words, text, start, text.length());
    return Collections.unmodifiableList(words);
  }

  private static void addWord(List<String> words, String text, int start, int end) {
    if (start < end) {
      words.add(text.substring(start, end).toLowerCase(Locale.ROOT));
    }
  }

  private static boolean isLetterOrNumber(int point) {
    return Character.isLetterOrDigit(point)
        || Character.getType(point) == Character.LETTER_NUMBER
        || Character.getType(point) == Character.OTHER_NUMBER;
  }

  private static boolean isHump(String text, int at) {
    char before = at == 0 ? ' ' : text.charAt(at - 1);
    return before >= 'a' && before <= 'z' && text.charAt(at) >= 'A' && text.charAt(at) <= 'Z';
  }
}
