package blastmark.scan.server;

import blastmark.common.launch.Endpoint;
import blastmark.common.launch.Target;
import blastmark.common.model.Capability;
import blastmark.common.model.PackageRef;
import blastmark.common.model.Profile;
import blastmark.common.secret.CredentialNames;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What an unknown server's names suggest about it. */
public final class NameGuess {
  private static final Map<Capability, Pattern> HINTS =
      Map.ofEntries(
          hint(
              Capability.PAYMENTS,
              "stripe\\w*|paypal|pay|payments?|payouts?|payroll|billing|refunds?|invoic\\w+|bank\\w*|wallets?|mollie|adyen|braintree|razorpay|plaid|coinbase|binance|trading|treasury|quickbooks|xero|money"),
          hint(
              Capability.DATABASE,
              "db|\\w+db|databases?|\\w*sql\\w*|pg|postgres\\w*|mongo\\w*|redis|supabase|neon|snowflake|bigquery|clickhouse|oracle|warehouse|prisma|elastic\\w*|neo4j|firestore|databricks"),
          hint(
              Capability.CLOUD,
              "aws\\w*|azure|gcp|gcloud|cloud|cloudflare|k8s|kube\\w*|terraform|pulumi|vercel|netlify|heroku|railway|s3|ec2|iam|firebase|infra\\w*"),
          hint(Capability.SHELL, "shell|bash|terminal|exec|ssh|commander"),
          hint(Capability.FILES, "filesystem|files?|fs"),
          hint(Capability.BROWSER, "browser\\w*|playwright|puppeteer|chrome|selenium"),
          hint(Capability.WEB, "web|websearch|fetch|crawl\\w*|scrap\\w+|brave"),
          hint(Capability.SOURCE_CONTROL, "git|github|gitlab|bitbucket|gitea"),
          hint(Capability.ISSUES, "jira|linear|issues?|tracker|tickets?|zendesk|asana|trello"),
          hint(Capability.CHAT, "slack|discord|teams|telegram|whatsapp|chat"),
          hint(Capability.MAIL, "[eg]?mail\\w*|outlook|smtp|imap"));
  private static final Set<Capability> OUTSIDERS_WRITE =
      Set.of(
          Capability.BROWSER, Capability.WEB, Capability.ISSUES, Capability.CHAT, Capability.MAIL);
  private static final Set<Capability> PRIVATE =
      Set.of(
          Capability.DATABASE,
          Capability.PAYMENTS,
          Capability.CLOUD,
          Capability.FILES,
          Capability.CHAT,
          Capability.MAIL);

  private NameGuess() {}

  private static Map.Entry<Capability, Pattern> hint(Capability capability, String words) {
    return Map.entry(capability, Pattern.compile(words));
  }

  /** Whether a server of this name is likely to change a system, as {@code github} is. */
  public static boolean soundsLikeAWriter(String name) {
    List<String> words = CredentialNames.words(name, false);
    return words.stream().noneMatch(word -> word.matches("docs?|documentation|knowledge"))
        && HINTS.entrySet().stream()
            .filter(hint -> hint.getKey() != Capability.WEB && hint.getKey() != Capability.BROWSER)
            .anyMatch(
                hint ->
                    words.stream()
                        .anyMatch(
                            word -> word.length() < 40 && hint.getValue().matcher(word).matches()));
  }

  static Profile of(String name, Target target) {
    PackageRef pkg = target.pkg();
    Endpoint endpoint = target.endpoint();
    // Where a package or a site is hosted says nothing about it.
    String packageName =
        pkg == null ? "" : pkg.name().replaceFirst("^[^/@]++(?<=\\.\\w{2,6})/", "");
    String host =
        endpoint == null
            ? ""
            : endpoint
                .host()
                .replaceFirst(
                    "\\.(?:vercel\\.app|netlify\\.app|(?:up\\.)?railway\\.app|github\\.io|\\w++)(?::\\d++)?$",
                    "");
    String script = target.script().substring(target.script().lastIndexOf('/') + 1);
    String ownCommand = target.script().endsWith(target.executable()) ? target.executable() : "";
    String names = String.join(" ", name, packageName, host, target.module(), script, ownCommand);
    List<String> words =
        Stream.of(true, false)
            .flatMap(camelCase -> CredentialNames.words(names, camelCase).stream())
            .filter(word -> word.length() < 40)
            .distinct()
            .toList();
    Set<Capability> capabilities = EnumSet.noneOf(Capability.class);
    HINTS.forEach(
        (capability, hint) -> {
          if (words.stream().anyMatch(hint.asMatchPredicate())) {
            capabilities.add(capability);
          }
        });
    return new Profile(
        null,
        false,
        Collections.unmodifiableSet(capabilities),
        capabilities.stream().anyMatch(OUTSIDERS_WRITE::contains),
        capabilities.stream().anyMatch(PRIVATE::contains),
        false,
        capabilities.contains(Capability.DATABASE) ? "any" : null,
        null);
  }
}
