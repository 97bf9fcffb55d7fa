package blastmark.review.diff;

import java.util.stream.Stream;

/** What a setting opens to an agent, going by its name, and how to narrow that. */
enum OpeningKind {
  PLUGIN(
      "plugins|plugin[_-]\\w++|enabledPlugins|extraKnownMarketplaces|extensions",
      "can bring hooks, servers and skills",
      "Read what it brings, and pin it to a commit."),
  PEOPLE(
      "allow\\w*_(?:users|bots)|bots",
      "lets somebody without write access start the agent",
      "Name only those whom you would trust with the agent's tools and secrets."),
  LOG(
      "show_full_output",
      "prints what its tools return, which may be secret, in the job's log",
      "Turn it off again once you have seen what you need."),
  PLACE(
      "(?s).*",
      "opens more folders, hosts or servers to the agent",
      "Keep the sandbox on, and open only the folders, hosts and servers that the task needs.");

  private final String settings;
  final String detail;
  final String advice;

  OpeningKind(String settings, String detail, String advice) {
    this.settings = settings;
    this.detail = detail;
    this.advice = advice;
  }

  static OpeningKind of(String setting) {
    return Stream.of(values()).filter(it -> setting.matches(it.settings)).findFirst().orElseThrow();
  }
}
