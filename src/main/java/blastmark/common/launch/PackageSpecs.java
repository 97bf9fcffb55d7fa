package blastmark.common.launch;

import blastmark.common.model.PackageRef;
import blastmark.common.model.PackageRef.Ecosystem;
import blastmark.common.secret.Placeholders;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the ways in which a package is named. What is not plainly a name or a version is dropped.
 */
public final class PackageSpecs {
  private static final Pattern NPM = Pattern.compile("((?:@[\\w.-]++/)?\\w[\\w.-]*+)(?:@(.*))?");
  private static final Pattern PYPI =
      Pattern.compile(
          "([A-Za-z0-9][\\w.-]*+)\\s*+(?:\\[[^]]*+])?\\s*+(?:(?:@|===?)\\s*+(.*)|([(<>~!].*))?");
  private static final Pattern GIT =
      Pattern.compile(
          "(?:git\\+\\w++://(?:[^/]*@)?([\\w.-]++)/|https://(github\\.com)/|github:)([\\w.-]++/[\\w.-]+?)(?:\\.git)?/?(?:@([\\w./-]++))?(?:#(.*))?");
  private static final Pattern IMAGE =
      Pattern.compile(
          "(?:(?:index\\.)?docker\\.io/)?(?:library/)?((?:[\\w.-]++:\\d++/)?[\\w./-]++)(?::([^@]++))?(?:@(sha256:\\p{XDigit}++))?");
  private static final Pattern VERSION = Pattern.compile("[\\w.^~<>=!*+|, -]{1,80}");

  /** Matches the {@code --} of {@code a--b}. */
  private static final Pattern HYPHENS = Pattern.compile("--++");

  private PackageSpecs() {}

  /** Python's installers take Stripe_Toolkit and stripe-toolkit for the same name. */
  public static String pythonName(String name) {
    String plain = name.toLowerCase(Locale.ROOT).replace('_', '-').replace('.', '-');
    return plain.contains("--") ? HYPHENS.matcher(plain).replaceAll("-") : plain;
  }

  public static @Nullable PackageRef npm(String spec) {
    Matcher npm = NPM.matcher(spec);
    if (!npm.matches()) {
      return git(spec);
    }
    String version = npm.group(2);
    if (version == null
        || Placeholders.hasVariable(version)
        || VERSION.matcher(version).matches()) {
      return new PackageRef(Ecosystem.NPM, npm.group(1), version(version));
    }
    // The name is only an alias for whatever follows it.
    return version.startsWith("npm:") && !version.contains("@npm:")
        ? npm(version.substring(4))
        : git(version);
  }

  public static @Nullable PackageRef pypi(String spec) {
    Matcher pypi = PYPI.matcher(spec.strip());
    if (!pypi.matches()) {
      return git(spec);
    }
    String version = pypi.group(2) != null ? pypi.group(2) : pypi.group(3);
    if (version != null && version.contains("/")) {
      return git(version);
    }
    return new PackageRef(Ecosystem.PYPI, pypi.group(1), version(version));
  }

  static @Nullable PackageRef image(String spec) {
    Matcher image = IMAGE.matcher(spec);
    if (!image.matches()) {
      return null;
    }
    String tag = version(image.group(2));
    String digest = image.group(3);
    return new PackageRef(
        Ecosystem.IMAGE,
        image.group(1),
        digest == null ? tag : tag == null ? digest : tag + "@" + digest);
  }

  private static @Nullable PackageRef git(String spec) {
    Matcher git = GIT.matcher(spec);
    if (!git.matches()) {
      return null;
    }
    String host = git.group(1) != null ? git.group(1) : "github.com";
    String fragment = git.group(5) == null || git.group(5).contains("=") ? null : git.group(5);
    return new PackageRef(
        Ecosystem.GIT,
        host + "/" + git.group(3),
        version(git.group(4) != null ? git.group(4) : fragment));
  }

  /** The text, if it is a version or a range and so cannot hold a URL's password. */
  public static @Nullable String version(@Nullable String text) {
    String bare = text == null ? "" : text.replace("(", "").replace(")", "").strip();
    return VERSION.matcher(bare).matches() ? bare : null;
  }
}
