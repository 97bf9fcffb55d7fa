package blastmark.scan.reach.workflow;

import blastmark.common.model.Credential;
import blastmark.common.model.Severity;
import blastmark.common.secret.CredentialNames;
import blastmark.common.text.TextSearch;
import blastmark.scan.model.workflow.Job;
import blastmark.scan.model.workflow.Step;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a job's token and secrets open. A secret is known by its name, or by what it is used as. */
final class JobSecrets {
  /** Matches secrets.NPM_TOKEN. */
  private static final TextSearch SECRET = new TextSearch("(?i)secrets(?:\\.|\\[\\s*+')([\\w-]++)");

  /** What the job can change on GitHub, declared strongest first. */
  enum GitHubAccess {
    /** It can change or ship code. */
    FULL,
    /** It sets no {@code permissions}, and the repository's default may be to write. */
    MAYBE_FULL,
    NARROW,
    NONE
  }

  private final List<Credential> credentials;

  /** By a secret's lower-case name, the kinds that the variables and inputs given it suggest. */
  private final Map<String, Set<Credential.Kind>> usedAs = new HashMap<>();

  JobSecrets(Job job, List<Credential> credentials) {
    this.credentials = credentials;
    for (Step step : job.steps()) {
      settingsOf(step)
          .forEach(
              setting ->
                  secretsIn(setting.getValue())
                      .forEach(
                          secret ->
                              usedAs
                                  .computeIfAbsent(secret, name -> new HashSet<>())
                                  .add(kindOf(setting.getKey()))));
    }
  }

  GitHubAccess onGitHub() {
    return credentials.stream()
        .map(this::onGitHub)
        .min(Comparator.naturalOrder())
        .orElse(GitHubAccess.NONE);
  }

  /** The same for {@code GITHUB_TOKEN} alone. */
  GitHubAccess ofOwnToken() {
    return credentials.stream()
        .filter(JobToken::isToken)
        .map(JobToken::access)
        .min(Comparator.naturalOrder())
        .orElse(GitHubAccess.NONE);
  }

  private GitHubAccess onGitHub(Credential credential) {
    if (JobToken.isToken(credential)) {
      return JobToken.access(credential);
    }
    return kinds(credential).contains(Credential.Kind.SOURCE_CONTROL) && !isModelKey(credential)
        ? GitHubAccess.FULL
        : GitHubAccess.NONE;
  }

  /** Whether the job has more to lose than a key for its model and a token that only reads. */
  boolean hasMoreThanAModelKey() {
    return onGitHub() != GitHubAccess.NONE || secrets().findAny().isPresent();
  }

  /** Whether the job can ship code, or has a secret that opens a cloud, a registry or the like. */
  boolean isPowerful() {
    return onGitHub() == GitHubAccess.FULL || secrets().anyMatch(this::isValuable);
  }

  /** The secrets that one step is handed, apart from its model's key. */
  List<Credential> givenTo(Step step) {
    Set<String> names =
        settingsOf(step)
            .flatMap(setting -> secretsIn(setting.getValue()))
            .collect(Collectors.toSet());
    return secrets().filter(secret -> names.contains(key(secret))).toList();
  }

  boolean isValuable(Credential secret) {
    return kinds(secret).stream()
        .anyMatch(kind -> CredentialNames.severityOf(kind) == Severity.HIGH);
  }

  private Stream<Credential> secrets() {
    return credentials.stream().filter(each -> !JobToken.isToken(each) && !isModelKey(each));
  }

  private boolean isModelKey(Credential secret) {
    Set<Credential.Kind> uses = usedAs.getOrDefault(key(secret), Set.of());
    boolean byName =
        secret.kind() == Credential.Kind.MODEL || kindOf(secret.name()) == Credential.Kind.MODEL;
    return uses.equals(Set.of(Credential.Kind.MODEL))
        || (byName && !uses.contains(Credential.Kind.SOURCE_CONTROL));
  }

  private Set<Credential.Kind> kinds(Credential secret) {
    Set<Credential.Kind> kinds = EnumSet.of(secret.kind(), kindOf(secret.name()));
    kinds.addAll(usedAs.getOrDefault(key(secret), Set.of()));
    return kinds;
  }

  private static Credential.Kind kindOf(String name) {
    List<String> words = CredentialNames.words(name, true);
    if (words.contains("copilot") || words.equals(List.of("google", "api", "key"))) {
      return Credential.Kind.MODEL;
    } else if (words.contains("pat") || words.equals(List.of("token"))) {
      return Credential.Kind.SOURCE_CONTROL;
    } else if (words.contains("github") || words.contains("gh")) {
      return Credential.Kind.SOURCE_CONTROL;
    }
    return CredentialNames.kindOf(name).orElse(Credential.Kind.OTHER);
  }

  private static Stream<Map.Entry<String, String>> settingsOf(Step step) {
    return Stream.concat(
        step.source().env().entrySet().stream(), step.source().inputs().entrySet().stream());
  }

  private static Stream<String> secretsIn(String text) {
    return SECRET.matchesIn(text).map(found -> found.group(1).toLowerCase(Locale.ROOT));
  }

  private static String key(Credential secret) {
    return secret.name().toLowerCase(Locale.ROOT);
  }
}
