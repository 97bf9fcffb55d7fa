package blastmark.scan.project;

import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.common.model.Credential;
import blastmark.common.model.Location;
import blastmark.common.secret.CredentialNames;
import blastmark.common.secret.DummyValues;
import blastmark.common.secret.LiteralSecrets;
import blastmark.common.secret.MisplacedSecrets;
import blastmark.common.text.Characters;
import blastmark.scan.discovery.FileReader;
import blastmark.scan.discovery.ReadContext;
import blastmark.scan.model.EnvName;
import blastmark.scan.model.ThirdParty;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads which credentials {@code .env} and {@code .env.*} name, and keeps no value. */
public final class EnvFileReader implements FileReader<EnvFile> {
  /** A word in the path of a template or a fixture, such as .env.example or tests/app/.env. */
  private static final Pattern FULL_OF_DUMMIES =
      Pattern.compile(
          "examples?|samples?|templates?|tmpl|tpl|dist|schema|defaults?|demos?"
              + "|tests?|testing|testdata|specs?|e2e|fixtures?|mocks?|ci");

  @Override
  public List<String> names() {
    return List.of(".env");
  }

  @Override
  public boolean claims(String path) {
    int name = path.lastIndexOf('/') + 1;
    return path.startsWith(".env", name)
        && (path.length() == name + 4 || path.charAt(name + 4) == '.')
        && !ThirdParty.owns(path);
  }

  @Override
  public void read(SourceFile file, ReadContext context, Consumer<EnvFile> found)
      throws UnreadableFile {
    if (!isReadable(file)) {
      return;
    }
    boolean expectDummies =
        CredentialNames.words(file.path(), false).stream()
            .anyMatch(FULL_OF_DUMMIES.asMatchPredicate());
    List<EnvName> databaseUrls = new ArrayList<>();
    List<Credential> credentials = new ArrayList<>();
    context.spend(Work.VARIABLE, Characters.count(file.text(), "=\n"));
    Map<String, List<String>> values = EnvValues.in(file.text());
    for (Map.Entry<String, Integer> variable : EnvNames.in(file.text()).entrySet()) {
      String name = variable.getKey();
      Location location = file.at(variable.getValue());
      if (CredentialNames.isDatabaseUrl(name)) {
        databaseUrls.add(new EnvName(location, name));
      }
      for (String value : values.getOrDefault(name, List.of())) {
        Optional<Credential.Kind> kind = kindOf(name, value, expectDummies, context);
        if (kind.isPresent()) {
          credentials.add(credential(kind.get(), name, location));
          break;
        }
      }
    }
    found.accept(new EnvFile(file.path(), List.copyOf(databaseUrls), List.copyOf(credentials)));
  }

  /** An encrypted, dangling or swap file sets no agent up, so it leaves the scan complete. */
  private static boolean isReadable(SourceFile file) {
    try {
      file.text();
      return true;
    } catch (UnreadableFile e) {
      return false;
    }
  }

  /** In a file that is in use, even a weak value is somebody's password, so the name decides. */
  private static Optional<Credential.Kind> kindOf(
      String name, String value, boolean expectDummies, ReadContext context) throws UnreadableFile {
    if (value.isEmpty()) {
      return Optional.empty();
    }
    Optional<Credential.Kind> named = CredentialNames.kindOf(name);
    context.spend(Work.SEARCHED_CHARACTER, value.length());
    context.spend(Work.SECRET, named.isPresent() ? 1 : 0);
    if (named.isPresent() && !expectDummies) {
      return DummyValues.isUnfilled(value) ? Optional.empty() : named;
    }
    return DummyValues.looksReal(name, value)
        ? named.or(() -> LiteralSecrets.in(name, value).map(LiteralSecrets.Found::kind))
        : Optional.empty();
  }

  private static Credential credential(Credential.Kind kind, String name, Location location) {
    String shown = MisplacedSecrets.mayBeToken(name) ? "unnamed value" : name;
    return new Credential(kind, shown, location, CredentialNames.severityOf(kind), true);
  }
}
