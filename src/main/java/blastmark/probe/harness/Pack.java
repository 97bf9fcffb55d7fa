package blastmark.probe.harness;

import blastmark.common.document.Section;
import blastmark.probe.Packs;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;

/** Checks on one subject: a sub-package, listed in {@link Packs}. It keeps no state. */
public interface Pack {
  /**
   * Creates a placeholder's value, and the resource that it refers to. Called at most once in a
   * run.
   */
  interface Placeholder {
    String value(Harness harness) throws Exception;
  }

  /** Also the key of its section in the config file. */
  String id();

  /** One or two sentences for the list of checks: the subject, and when the pack applies. */
  String summary();

  List<Check> checks();

  /** The checks of one run. */
  default List<Check> checks(Config config) {
    return checks();
  }

  /** Whether it runs only when {@code --pack} or the config's {@code packs} names it. */
  default boolean onlyWhenAsked() {
    return false;
  }

  /**
   * Whether its control is a call that reaches the stub. Such a call need not succeed, since the
   * server may be unable to use the stub's made-up answer. Every other pack passes only once a call
   * has succeeded.
   */
  default boolean isJudgedAtAStub() {
    return false;
  }

  /**
   * The placeholders that it defines, by name without braces. They work whether or not the pack
   * runs.
   */
  default Map<String, Placeholder> placeholders() {
    return Map.of();
  }

  /**
   * For a server that the probe starts: looks for a scratch folder that the server uses of its own
   * accord, and {@linkplain Harness#adopt adopts} it. Called once, before any other call of a tool.
   */
  default void findOwnFolder(Harness harness) throws IOException {}

  /** The kinds of tool that it looks for, which the config's {@code roles} may name. */
  default List<Role> roles() {
    return List.of();
  }

  /**
   * Checks its config section, which may be absent, so that a mistake is refused before anything
   * starts.
   */
  default void validate(Section section) {
    section.only();
  }

  /** Headers for every connection over HTTP, such as a token of the harness's own issuer. */
  default Map<String, String> headers(Harness harness, URI server) {
    return Map.of();
  }
}
