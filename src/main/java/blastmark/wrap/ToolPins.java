package blastmark.wrap;

import blastmark.common.document.SourceFile;
import blastmark.common.io.PrivateFiles;
import blastmark.common.io.SafeFiles;
import blastmark.common.mcp.Rpc;
import blastmark.common.model.Effect;
import blastmark.common.model.UnusableInput;
import blastmark.common.policy.ToolLock;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Compares a server's tools and instructions with those that were pinned. With no pins yet, the
 * first of each are pinned as they are. Safe to share between threads.
 */
final class ToolPins {
  private static final int LARGEST_DEFINITION = 1 << 20;

  /** Limits what a server can make the proxy write to disk. */
  private static final int MOST_WITHHELD = 500;

  private final Path file;
  private final boolean isLockFile;
  private final String server;
  private final WithheldTools withheld;
  private final Consumer<String> notices;

  /** The definitions that the server last gave and that are not pinned, by name. */
  private final Map<String, JsonNode> changed = new HashMap<>();

  private ToolLock lock = ToolLock.EMPTY;
  private String fileVersion;
  private boolean hasPins;
  private boolean inFirstList;
  private boolean awaitsFirstInstructions;
  private boolean isCurrent;
  private boolean listWasAsked;
  private boolean listFailed;
  private boolean wasEdited;

  /**
   * @param isLockFile whether the file is the user's, and not in the state folder
   */
  ToolPins(
      Path file, boolean isLockFile, String server, StateFolder state, Consumer<String> notices) {
    this.file = file.toAbsolutePath().normalize();
    this.isLockFile = isLockFile;
    this.server = server;
    this.withheld = new WithheldTools(state);
    this.notices = notices;
    fileVersion = fileVersion();
    if (!Files.notExists(file)) {
      lock = ToolLock.load(SourceFile.onDisk(file));
      hasPins = true;
    }
    awaitsFirstInstructions = !hasPins;
  }

  /**
   * What the client may see of the instructions in a handshake. The first ones are saved with the
   * first tools, because a file without tools allows none.
   *
   * @param capabilities those of the same reply, which is no handshake without them
   */
  synchronized String shownInstructions(String given, JsonNode capabilities) {
    reload();
    boolean fits = given.length() <= LARGEST_DEFINITION;
    if (awaitsFirstInstructions && capabilities.isObject() && fits && !given.isEmpty()) {
      lock = lock.withInstructions(given);
      if (hasPins || !capabilities.has("tools")) {
        // Some servers list tools without having said that they have any.
        inFirstList |= !hasPins;
        pin(List.of());
      }
    }
    awaitsFirstInstructions = false;
    if (given.isEmpty() || given.equals(lock.instructions())) {
      withheld.releaseInstructions(file);
      return given;
    }
    try {
      if (fits) {
        withheld.withholdInstructions(file, server, given);
      }
      notices.accept(
          "the server's instructions are new or changed, and are withheld; "
              + (fits ? "run `blastmark pending` to see how" : "they are too long to pin"));
    } catch (UnusableState e) {
      notices.accept(String.valueOf(e.getMessage()));
    }
    return lock.instructions();
  }

  /**
   * What the client may see of one page of a list. A changed tool keeps its pinned definition, so
   * that a call of it can be told why it is withheld.
   */
  synchronized List<JsonNode> shown(JsonNode page, boolean isLast) {
    reload();
    Map<String, JsonNode> offered = new LinkedHashMap<>();
    for (JsonNode tool : page) {
      if (tool.path("name").isTextual()) {
        offered.putIfAbsent(tool.path("name").asText(), tool);
      }
    }
    // A server that is still starting may list nothing.
    if ((!hasPins && !offered.isEmpty()) || inFirstList) {
      pin(
          offered.values().stream()
              .filter(tool -> !lock.tools().containsKey(tool.path("name").asText()) && canPin(tool))
              .toList());
      inFirstList = !isLast;
    }
    if (isLast) {
      isCurrent = true;
      listFailed = false;
    }
    List<JsonNode> shown = new ArrayList<>();
    int newlyWithheld = 0;
    for (Map.Entry<String, JsonNode> tool : offered.entrySet()) {
      ToolLock.Pin pin = lock.tools().get(tool.getKey());
      if (lock.has(tool.getValue())) {
        shown.add(tool.getValue());
        changed.remove(tool.getKey());
        withheld.release(file, tool.getKey());
        continue;
      } else if (pin != null) {
        shown.add(pin.definition());
      }
      if ((pin != null || changed.size() < MOST_WITHHELD)
          && withhold(tool.getKey(), tool.getValue())) {
        newlyWithheld++;
      }
    }
    if (newlyWithheld > 0) {
      notices.accept(
          newlyWithheld
              + " of the server's tools are new or changed, and are withheld; run `blastmark pending` to see how");
    }
    return shown;
  }

  /**
   * Why the tool may not be called now, in words for the agent. They repeat nothing of the
   * server's.
   */
  synchronized Optional<String> objection(String tool) {
    if (changed.containsKey(tool) || (hasPins && !lock.tools().containsKey(tool))) {
      reload();
    }
    if (changed.containsKey(tool)) {
      return Optional.of(
          "This tool is withheld, because it is new or has changed since the server's tools were pinned. Do not try another way. Ask the user to run `blastmark pending` in their own terminal, where they can accept the change.");
    } else if (hasPins && !lock.tools().containsKey(tool)) {
      return Optional.of(
          "The server has no accepted tool of that name. Use one from the list of tools.");
    }
    return hasPins && listFailed
        ? Optional.of(
            "The server did not list its tools, so they could not be compared with the pinned ones. Try again, or tell the user.")
        : Optional.empty();
  }

  synchronized @Nullable Effect statedEffect(String tool) {
    ToolLock.Pin pin = lock.tools().get(tool);
    // A scan cannot see the state folder, so nothing there may loosen a policy.
    return pin == null || !isLockFile ? null : pin.effect();
  }

  /**
   * Whether the server must list its tools before a call is judged. A client may call from a list
   * that it kept.
   *
   * @param evenUnpinned whether the list is needed also if there is nothing to compare it with
   */
  synchronized boolean needsList(boolean evenUnpinned) {
    return !isCurrent && (hasPins || listWasAsked || evenUnpinned);
  }

  /** The client has asked for the list, or the server says that it has changed. */
  synchronized void expectList() {
    isCurrent = false;
    listWasAsked = true;
  }

  synchronized void endFirstList() {
    inFirstList = false;
  }

  synchronized void couldNotList() {
    listFailed = true;
    isCurrent = !hasPins;
  }

  /**
   * Whether a person has accepted a tool, or otherwise edited the pins, since this was last asked.
   */
  synchronized boolean takeEdit() {
    if (!changed.isEmpty()) {
      reload();
    }
    boolean edited = wasEdited;
    wasEdited = false;
    return edited;
  }

  private boolean withhold(String name, JsonNode definition) {
    boolean isNews = !definition.equals(changed.put(name, definition));
    try {
      if (isNews && canPin(definition)) {
        withheld.withhold(file, server, definition);
      }
    } catch (UnusableState e) {
      notices.accept(String.valueOf(e.getMessage()));
    }
    return isNews;
  }

  private static boolean canPin(JsonNode definition) {
    return Rpc.bytes(definition).length <= LARGEST_DEFINITION && ToolLock.canStore(definition);
  }

  private void pin(List<JsonNode> definitions) {
    lock = lock.with(definitions);
    hasPins = true;
    try {
      if (isLockFile) {
        SafeFiles.replace(file.resolveSibling(""), file, lock.text());
        notices.accept(
            "pinned the server's tools in "
                + file
                + "; read it, state each tool's effect, and commit it");
      } else {
        PrivateFiles.createFolder(file.resolveSibling(""));
        PrivateFiles.write(file, lock.text());
      }
      fileVersion = fileVersion();
    } catch (IOException e) {
      notices.accept(file + " cannot be written, so the tools are pinned for this run only");
    }
  }

  /** If the file has gone or is damaged, the pins in memory stand. */
  private void reload() {
    String now = fileVersion();
    if (now.isEmpty() || now.equals(fileVersion)) {
      return;
    }
    fileVersion = now;
    try {
      lock = ToolLock.load(SourceFile.onDisk(file));
      hasPins = true;
      inFirstList = false;
      awaitsFirstInstructions = false;
      isCurrent = false;
      wasEdited |= changed.values().removeIf(lock::has);
    } catch (UnusableInput e) {
      notices.accept(String.valueOf(e.getMessage()));
    }
  }

  /** Changes whenever the file does. Empty if there is none. */
  private String fileVersion() {
    try {
      BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
      return now.fileKey() + " " + now.lastModifiedTime() + " " + now.size();
    } catch (IOException e) {
      return "";
    }
  }
}
