package blastmark.scan.workflow;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.model.Credential;
import blastmark.common.model.Severity;
import blastmark.common.secret.CredentialNames;
import blastmark.common.secret.LiteralSecrets;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The credentials of a job. Its steps share a machine, so an agent can get at those of any step.
 */
final class JobCredentials {
  private static final Pattern SECRET =
      Pattern.compile("(?i)(?<![\\w.])secrets(?:\\.([\\w-]++)|\\[\\s*+'([\\w-]++)'|\\s*+[\\[)])");
  private static final Pattern ROLE_ARN =
      Pattern.compile("arn:[a-z-]++:iam::\\d{12}:role/[\\w+=,.@/-]++");
  private static final Pattern ROLE_NAME =
      Pattern.compile("(?s)(?:.*:role/(?:.*/)?)?([\\w+=,.@-]++)");

  /** Matches key, prefix-key, restore-keys and cache_key_suffix. */
  private static final Pattern CACHE_KEY =
      Pattern.compile(
          "(?i)(?:(?:prefix|shared|restore|primary)[-_])?keys?|.*cache.*key.*|key[-_](?:prefix|suffix)");

  private final SourceFile file;

  private final Map<String, Credential> byName = new LinkedHashMap<>();

  private JobCredentials(SourceFile file) {
    this.file = file;
  }

  static List<Credential> of(SourceFile file, Node workflowEnv, Node job, List<RawStep> steps) {
    JobCredentials credentials = new JobCredentials(file);
    credentials.addSecrets(workflowEnv);
    credentials.addSecrets(job);
    // Every step repeats the variables of its job and of the workflow.
    Set<Map.Entry<String, String>> seen = new HashSet<>();
    for (RawStep step : steps) {
      credentials.addLogin(step);
      step.env().entrySet().stream()
          .filter(variable -> variable.getValue().isString())
          .filter(variable -> seen.add(Map.entry(variable.getKey(), variable.getValue().text())))
          .forEach(variable -> credentials.addLiteral(variable.getKey(), variable.getValue()));
      step.node().get("with").members().forEach(credentials::addInput);
    }
    return List.copyOf(credentials.byName.values());
  }

  private void addSecrets(Node node) {
    node.members().values().forEach(this::addSecrets);
    node.items().forEach(this::addSecrets);
    Templates.sources(node.text()).stream()
        .flatMap(source -> SECRET.matcher(source).results())
        .map(
            secret ->
                secret.group(1) != null
                    ? secret.group(1)
                    : secret.group(2) != null ? secret.group(2) : "any secret")
        .filter(name -> !name.equalsIgnoreCase("GITHUB_TOKEN"))
        // Every name here is a secret's, so only its vendor is in question.
        .forEach(
            name ->
                add(
                    CredentialNames.kindOf(name)
                        .or(() -> CredentialNames.kindOf(name + "_SECRET"))
                        .orElse(Credential.Kind.OTHER),
                    name,
                    node,
                    false));
  }

  private void addLogin(RawStep step) {
    switch (step.action()) {
      case "aws-actions/configure-aws-credentials" -> {
        if (step.has("role-to-assume")) {
          add(
              Credential.Kind.AWS,
              roleName(step.input("role-to-assume").text().strip()),
              step.input("role-to-assume"),
              false);
        }
      }
      case "google-github-actions/auth" ->
          add(Credential.Kind.GCP, "Google Cloud login", step.subject(), false);
      case "azure/login" -> add(Credential.Kind.AZURE, "Azure login", step.subject(), false);
      default -> {}
    }
  }

  /** A role as an IAM export can be searched for it: by its ARN, or else as {@code role/NAME}. */
  private static String roleName(String written) {
    Matcher name = ROLE_NAME.matcher(written.length() > 2048 ? "" : written);
    if (ROLE_ARN.matcher(written).matches()) {
      return written;
    }
    return name.matches() ? "role/" + name.group(1) : "role-to-assume";
  }

  /** An input such as {@code prefix-key} or {@code key} names a cache, and opens nothing. */
  private void addInput(String name, Node value) {
    if (!CACHE_KEY.matcher(name).matches() || !LiteralSecrets.in(value.text()).isEmpty()) {
      addLiteral(name, value);
    }
  }

  /** Longer texts are settings and prompts, which have readers of their own. */
  private void addLiteral(String name, Node value) {
    if (value.isString()
        && value
            .text()
            .strip()
            .chars()
            .noneMatch(letter -> Character.isWhitespace(letter) || letter == '{')) {
      LiteralSecrets.in(name, value.text())
          .ifPresent(secret -> add(secret.kind(), name, value, severityOf(secret), true));
    }
  }

  /** A password is high even where its kind is not known. */
  private static Severity severityOf(LiteralSecrets.Found secret) {
    return secret.severity() == Severity.HIGH
        ? Severity.HIGH
        : CredentialNames.severityOf(secret.kind());
  }

  private void add(Credential.Kind kind, String name, Node node, boolean plaintext) {
    add(kind, name, node, CredentialNames.severityOf(kind), plaintext);
  }

  private void add(
      Credential.Kind kind, String name, Node node, Severity severity, boolean plaintext) {
    byName.putIfAbsent(
        name + plaintext, new Credential(kind, name, file.at(node), severity, plaintext));
  }
}
