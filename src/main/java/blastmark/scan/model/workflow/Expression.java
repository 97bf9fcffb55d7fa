package blastmark.scan.model.workflow;

import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** An expression of GitHub Actions. */
public sealed interface Expression {
  Expression TRUE = new Literal("true", true);
  Expression EMPTY = new Literal("", false);

  /** Text that was not kept, or an expression that was not understood. */
  Expression OPAQUE = new Call("concat", List.of());

  /** A string, number or boolean as text; null is the empty text. */
  record Literal(String text, boolean truthy) implements Expression {
    public static Literal of(String text) {
      return new Literal(text, !text.isEmpty());
    }

    @Override
    public String toString() {
      return "a literal";
    }
  }

  /** A property of a context, in lower case: {@code github.event.issue.labels.*.name}. */
  record Reference(String path) implements Expression {}

  /** A function, by its lower-case name. {@code concat} stands for text with expressions in it. */
  record Call(String function, List<Expression> arguments) implements Expression {}

  /**
   * What a step gives after it has looked up someone's access.
   *
   * @param ofAuthor whether it asks about the author of the issue or pull request, and not the
   *     actor
   * @param forOutsiders the value that an outsider gets; empty if it cannot be told
   */
  record AccessAnswer(boolean ofAuthor, Optional<String> forOutsiders) implements Expression {}

  /**
   * Text that a script or an agent fetches from GitHub.
   *
   * @param label the label by which a listing picks; empty if there is none
   */
  record Fetched(What what, String label) implements Expression {
    /** What is fetched. */
    public enum What {
      /** Issues or pull requests, whoever opened them. */
      ALL,
      /** Those with a label, or that fit a search. */
      SOME,
      /** One, which is the event's own if it has one. */
      ONE,
      /** The comments on one, which anyone can write. */
      COMMENTS,
      /** Nothing asks for any, but the agent is given a tool for it. */
      BY_CHOICE
    }
  }

  /** {@code !} */
  record Not(Expression operand) implements Expression {}

  /** {@code ==} */
  record Equal(Expression left, Expression right) implements Expression {}

  /** {@code &&} */
  record All(List<Expression> operands) implements Expression {}

  /** {@code ||} */
  record Any(List<Expression> operands) implements Expression {}

  static Expression concat(Collection<Expression> parts) {
    return new Call("concat", List.copyOf(parts));
  }
}
