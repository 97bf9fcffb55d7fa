package blastmark.scan.command;

import blastmark.common.document.SourceFile;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Remembers how scripts were started and what they did, so that none is followed without end. */
final class FollowedScripts {
  private static final int FEW_WAYS = 4;

  private final Map<List<Object>, List<Search.Found>> results = new HashMap<>();
  private final Map<String, Set<List<Object>>> ways = new HashMap<>();

  /** What each script was found to do, by all that the answer depends on. */
  Map<List<Object>, List<Search.Found>> results() {
    return results;
  }

  /** Notes one way to start a script, and returns whether it comes after the first few. */
  boolean hasManyWays(SourceFile script, List<Object> way) {
    Set<List<Object>> known = ways.computeIfAbsent(script.path(), path -> new HashSet<>());
    if (known.size() < FEW_WAYS) {
      known.add(way);
    }
    return !known.contains(way);
  }
}
