package blastmark.sql;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import net.sf.jsqlparser.expression.Function;
import net.sf.jsqlparser.parser.CCJSqlParser;
import net.sf.jsqlparser.parser.CCJSqlParserConstants;
import net.sf.jsqlparser.parser.CCJSqlParserTreeConstants;
import net.sf.jsqlparser.parser.Node;
import net.sf.jsqlparser.parser.ParseException;
import net.sf.jsqlparser.parser.StringProvider;
import net.sf.jsqlparser.parser.feature.Feature;
import net.sf.jsqlparser.schema.Table;
import net.sf.jsqlparser.statement.Statement;
import net.sf.jsqlparser.statement.delete.Delete;
import net.sf.jsqlparser.statement.insert.Insert;
import net.sf.jsqlparser.statement.merge.Merge;
import net.sf.jsqlparser.statement.select.Select;
import net.sf.jsqlparser.statement.update.Update;

/**
 * The second reading. JSqlParser must accept the query, and find in it no write, table or function
 * that {@link Queries} did not. One instance serves one text, and holds its budget.
 */
final class Grammar {
  /** The budgets count work, not time, so a busy machine gives the same answers. */
  private static final int MAX_CHARACTERS = 200_000;

  private static final int MAX_PIECES = 2_000;
  private static final int MAX_STEPS = 1_000_000;

  private int characters;
  private int pieces;
  private int steps;

  void confirm(List<Token> tokens, StatementKind kind, Effects effects) {
    Respelling respelling = new Respelling(tokens);
    if (confirm(respelling.outermost(), respelling, effects) != kind) {
      throw disagreement();
    }
    respelling.pieces().forEach(piece -> confirm(piece, respelling, effects));
  }

  private StatementKind confirm(String piece, Respelling respelling, Effects effects) {
    characters += piece.length();
    if (characters > MAX_CHARACTERS || ++pieces > MAX_PIECES) {
      throw tooComplex();
    }
    Parser parser = new Parser(piece);
    Statement statement = parser.whole();
    confirmNames(parser.getASTRoot(), respelling, effects);
    if (statement instanceof Select) {
      return StatementKind.SELECT;
    }
    Write write = Write.of(statement);
    if (respelling
        .name(write.table().getName())
        .filter(name -> effects.has(write.kind(), name))
        .isEmpty()) {
      throw disagreement();
    }
    return write.kind();
  }

  private record Write(StatementKind kind, Table table) {
    static Write of(Statement statement) {
      if (statement instanceof Insert insert) {
        return new Write(StatementKind.INSERT, insert.getTable());
      }
      if (statement instanceof Update update) {
        return new Write(StatementKind.UPDATE, update.getTable());
      }
      if (statement instanceof Delete delete && delete.getTable() != null) {
        return new Write(StatementKind.DELETE, delete.getTable());
      }
      if (statement instanceof Merge merge) {
        return new Write(StatementKind.MERGE, merge.getTable());
      }
      throw disagreement();
    }
  }

  /** Walks the parse tree itself, which has every node, rather than visiting the typed one. */
  private static void confirmNames(Node root, Respelling respelling, Effects effects) {
    Deque<Node> pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      Node node = pending.pop();
      if (!isAccountedFor(node, respelling, effects)) {
        throw disagreement();
      }
      for (int i = 0; i < node.jjtGetNumChildren(); i++) {
        pending.push(node.jjtGetChild(i));
      }
    }
  }

  private static boolean isAccountedFor(Node node, Respelling respelling, Effects effects) {
    if (node.jjtGetValue() instanceof Function call && call.getMultipartName() != null) {
      return respelling
          .name(Names.last(call.getMultipartName()))
          .map(effects::sawBeforeParentheses)
          .orElse(true);
    }
    if (node.getId() == CCJSqlParserTreeConstants.JJTFROMITEM
        && node.jjtGetValue() instanceof Table table) {
      return respelling.name(table.getName()).map(effects::sawAsSource).orElse(true);
    }
    return true;
  }

  private static Unreadable disagreement() {
    return new Unreadable("the statement can be read in two ways");
  }

  private static Unreadable tooComplex() {
    return new Unreadable("the statement is too complex");
  }

  private final class Parser extends CCJSqlParser {
    Parser(String piece) {
      super(new StringProvider(piece));
    }

    Statement whole() {
      try {
        Statement statement = SingleStatement();
        if (getNextToken().kind != CCJSqlParserConstants.EOF) {
          throw new ParseException();
        }
        return statement;
      } catch (Unreadable e) {
        throw e;
      } catch (StackOverflowError e) {
        // Joins and a few other forms recurse with no brackets to count.
        throw tooComplex();
      } catch (ParseException | RuntimeException e) {
        throw new Unreadable("the syntax is invalid, or of a form that the guard does not know");
      }
    }

    /** The parser asks for its settings as it looks ahead, which makes this its step counter. */
    @Override
    public boolean getAsBoolean(Feature feature) {
      if (++steps > MAX_STEPS) {
        throw tooComplex();
      }
      return super.getAsBoolean(feature);
    }

    /** The inherited one repeats every look-ahead to list what it expected. */
    @Override
    public ParseException generateParseException(String location) {
      return new ParseException();
    }
  }
}
