package blastmark.postgres.reach;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Every step that follows from the login's sessions. Refusals and doubts flow back to the
 * statements that they would fail; routes then flow forward. Each pass visits a step once, so
 * cycles end and time is linear.
 */
final class StepGraph {
  /** Told of each step that can happen, by its shortest route, the certain ones first. */
  interface Visitor {
    void reached(Step step, Outcome outcome, Route route, boolean certain, @Nullable String doubt);
  }

  private static final class Node {
    final Step step;
    // The edges are chained through themselves, as there are several for every table.
    @Nullable Edge firstOut;
    @Nullable Edge firstIn;
    @Nullable Edge lastIn;
    Outcome outcome = NOT_YET;
    Route route = Route.DIRECT;
    @Nullable String doubtOnRoute;
    boolean visited;

    Node(Step step) {
      this.step = step;
    }

    void addIn(Edge edge) {
      if (lastIn == null) {
        firstIn = edge;
      } else {
        lastIn.nextIn = edge;
      }
      lastIn = edge;
    }
  }

  private static final class Edge {
    final Node from;
    final Outcome.Link link;
    final Node to;
    @Nullable Edge nextOut;
    @Nullable Edge nextIn;

    Edge(Node from, Outcome.Link link, Node to) {
      this.from = from;
      this.link = link;
      this.to = to;
    }
  }

  private static final Outcome NOT_YET = new Outcome();

  private final Map<Step, Node> byStep = new HashMap<>();
  private final List<Node> nodes = new ArrayList<>();
  private final List<Node> starts = new ArrayList<>();

  StepGraph(Map<Step, Route> firstSteps, Function<Step, Outcome> server) {
    for (Map.Entry<Step, Route> first : firstSteps.entrySet()) {
      Node start = node(first.getKey());
      start.route = first.getValue();
      starts.add(start);
    }
    for (int i = 0; i < nodes.size(); i++) {
      expand(nodes.get(i), server);
    }
    spreadRefusals();
    spreadDoubts();
  }

  private Node node(Step step) {
    return byStep.computeIfAbsent(
        step,
        key -> {
          Node node = new Node(key);
          nodes.add(node);
          return node;
        });
  }

  private void expand(Node node, Function<Step, Outcome> server) {
    node.outcome = server.apply(node.step);
    if (node.outcome.refused) {
      return;
    }
    Edge last = null;
    for (Outcome.Link link : node.outcome.links) {
      Edge edge = new Edge(node, link, node(link.next()));
      if (last == null) {
        node.firstOut = edge;
      } else {
        last.nextOut = edge;
      }
      last = edge;
      edge.to.addIn(edge);
    }
  }

  private void spreadRefusals() {
    Deque<Node> queue =
        new ArrayDeque<>(nodes.stream().filter(node -> node.outcome.refused).toList());
    while (!queue.isEmpty()) {
      for (Edge edge = queue.remove().firstIn; edge != null; edge = edge.nextIn) {
        Outcome before = edge.from.outcome;
        if (edge.link.tie().passesRefusal() && !before.refused) {
          before.refuse();
          queue.add(edge.from);
        } else if (edge.link.tie().passesDoubt()) {
          before.doubts(edge.link.label());
        }
      }
    }
  }

  private void spreadDoubts() {
    Deque<Node> queue =
        new ArrayDeque<>(nodes.stream().filter(node -> node.outcome.doubt != null).toList());
    while (!queue.isEmpty()) {
      Node node = queue.remove();
      for (Edge edge = node.firstIn; edge != null; edge = edge.nextIn) {
        Outcome before = edge.from.outcome;
        if (edge.link.tie().passesDoubt() && before.doubt == null) {
          // A trigger's name tells the reader more than the line in it that might fail.
          before.doubt = node.step instanceof Step.Call ? edge.link.label() : node.outcome.doubt;
          queue.add(edge.from);
        }
      }
    }
  }

  void walk(Visitor visitor) {
    Deque<Edge> certain = new ArrayDeque<>();
    Deque<Edge> possible = new ArrayDeque<>();
    for (Node start : starts) {
      start.visited = true;
      queueEdges(start, certain, possible);
    }
    while (!certain.isEmpty()) {
      Edge edge = certain.remove();
      if (follow(edge, true, visitor)) {
        queueEdges(edge.to, certain, possible);
      }
    }
    while (!possible.isEmpty()) {
      Edge edge = possible.remove();
      if (follow(edge, false, visitor)) {
        queueEdges(edge.to, possible, possible);
      }
    }
  }

  private static void queueEdges(Node node, Deque<Edge> certain, Deque<Edge> possible) {
    for (Edge edge = node.firstOut; edge != null; edge = edge.nextOut) {
      (isCertain(edge) ? certain : possible).add(edge);
    }
  }

  private static boolean isCertain(Edge edge) {
    return edge.link.tie().certain() && edge.to.outcome.doubt == null;
  }

  /** Whether the edge led to a step that had not been reached. */
  private static boolean follow(Edge edge, boolean certain, Visitor visitor) {
    Node node = edge.to;
    if (node.visited || node.outcome.refused) {
      return false;
    }
    node.visited = true;
    node.route = edge.from.route.then(edge.link.label());
    if (edge.link.tie().certain()) {
      node.doubtOnRoute =
          edge.from.doubtOnRoute != null ? edge.from.doubtOnRoute : node.outcome.doubt;
    }
    visitor.reached(node.step, node.outcome, node.route, certain, node.doubtOnRoute);
    return true;
  }
}
