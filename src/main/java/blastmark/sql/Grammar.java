package blastmark.sql;

import java.util.List;

/** The second reading. */
final class Grammar {
  void confirm(List<Token> tokens, StatementKind kind, Effects effects) {}
}
