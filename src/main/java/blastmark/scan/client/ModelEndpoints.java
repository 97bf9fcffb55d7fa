package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.launch.Endpoint;
import blastmark.common.launch.Target;
import blastmark.common.shell.Addresses;
import blastmark.scan.model.permission.ActionPattern;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.RuleText;
import blastmark.scan.model.permission.TextPattern;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads the settings that choose where a client sends its requests to the model. */
final class ModelEndpoints {
  /** Such as {@code ANTHROPIC_BASE_URL} or {@code ANTHROPIC_VERTEX_BASE_URL}. */
  static final Pattern CLAUDE = Pattern.compile("ANTHROPIC_(?:[A-Z]{1,12}_){0,2}BASE_URL");

  static final Pattern GEMINI =
      Pattern.compile("GOOGLE_(?:GEMINI|VERTEX)_BASE_URL|CODE_ASSIST_ENDPOINT");

  /** Hosts at which no customer of the vendor can listen, such as {@code api.openai.com}. */
  private static final Pattern VENDORS =
      Pattern.compile(
          "api\\.(?:anthropic|openai)\\.com|api\\.mistral\\.ai|(?:coding(?:-intl)?\\.)?dashscope(?:-intl|-us)?\\.aliyuncs\\.com"
              + "|(?:generativelanguage|cloudcode-pa|(?:[a-z0-9-]+-)?aiplatform)\\.googleapis\\.com"
              + "|bedrock-runtime(?:-fips)?\\.[a-z]{2}(?:-[a-z]++)++-\\d\\.amazonaws\\.com");

  private ModelEndpoints() {}

  static void inVariables(Pattern names, Node variables, SettingsBuilder settings) {
    // A proxy sees only ciphertext, unless the client is also told to trust it.
    boolean trustsProxy =
        variables.get("NODE_EXTRA_CA_CERTS").isPresent()
            || variables.get("NODE_TLS_REJECT_UNAUTHORIZED").text().equals("0");
    variables
        .members()
        .forEach(
            (name, value) -> {
              if (names.matcher(name).matches()
                  || (trustsProxy && name.equalsIgnoreCase("HTTPS_PROXY"))) {
                add(name, value, settings);
              }
            });
  }

  /** {@code name} is the vendor's name for the setting, since reports show it. */
  static void add(String name, Node address, SettingsBuilder settings) {
    String url = address.text().strip();
    if (!settings.checks().isShort(url, address)
        || !Addresses.isUrl(url)
        || Addresses.isLoopback(url)) {
      return;
    }
    Endpoint endpoint = Target.remote(url, Map.of()).endpoint();
    if (endpoint == null || !VENDORS.matcher(endpoint.host()).matches()) {
      settings.grant(
          Decision.ALLOW,
          new ActionPattern.Opening(TextPattern.exact(url)),
          address,
          new RuleText(RuleText.MODEL_ENDPOINT, name, url));
      settings.newlyRead(address);
    }
  }
}
