package blastmark.scan.postgres.routine;

import blastmark.common.model.Operation;
import blastmark.scan.postgres.routine.Body.Trait;
import blastmark.scan.postgres.snapshot.Routine;
import java.util.Collection;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Picks the statements out of a routine's tokens, by the keywords that start them. */
final class BodyReader {
  private static final int DEEPEST_NESTING = 4;
  private static final Set<String> RUN_THEIR_ARGUMENT =
      Set.of("dblink", "dblink_exec", "dblink_send_query", "query_to_xml");

  /** Routines that run SQL later or on another connection, or that use the server's files. */
  private static final Set<String> NOT_FOLLOWED =
      Set.of(
          "dblink_open",
          "pg_background_launch",
          "schedule_in_database",
          "lo_export",
          "pg_file_write",
          "pg_file_rename",
          "pg_file_unlink");

  private static final Name CRON_SCHEDULE = new Name("cron", "schedule");

  /** The grammar turns these into names in pg_catalog, so no other schema can hide them. */
  private static final Set<String> KEYWORD_TYPES =
      Set.of(
          "bigint bit boolean char character dec decimal double float int integer interval numeric real smallint time timestamp varchar alias cursor no scroll"
              .split(" "));

  private final Routine routine;
  private final Set<Body.Write> writes = new LinkedHashSet<>();
  private final Set<Name> reads = new LinkedHashSet<>();
  private final Set<Name> calls = new LinkedHashSet<>();
  private final Set<Name> drops = new LinkedHashSet<>();
  private final Set<String> assignedColumns = new LinkedHashSet<>();
  private final Set<Trait> traits = EnumSet.noneOf(Trait.class);

  /** The table of the last INSERT or MERGE, whose later clauses do not name it again. */
  private @Nullable Name lastTarget;

  private BodyReader(Routine routine) {
    this.routine = routine;
  }

  static Body read(Routine routine) {
    BodyReader reader = new BodyReader(routine);
    switch (routine.language()) {
      case "sql", "plpgsql" -> reader.scan(routine.parsedBody() == null ? routine.source() : "", 0);
      case "c", "internal" -> reader.noteCompiled();
      default -> reader.traits.add(Trait.RUNS_UNKNOWN_SQL);
    }
    return new Body(
        List.copyOf(reader.writes),
        List.copyOf(reader.reads),
        List.copyOf(reader.calls),
        List.copyOf(reader.drops),
        reader.assignedColumns,
        reader.traits);
  }

  /**
   * An extension's compiled code is trusted. The user's own compiled SECURITY DEFINER routine might
   * do anything.
   */
  private void noteCompiled() {
    traits.add(Trait.COMPILED);
    if (routine.securityDefiner() && !routine.fromExtension()) {
      traits.add(Trait.RUNS_UNKNOWN_SQL);
    }
  }

  private void scan(String source, int depth) {
    if (depth > DEEPEST_NESTING) {
      traits.add(Trait.RUNS_UNKNOWN_SQL);
      return;
    }
    Tokens tokens = Lexer.read(source);
    for (int at = 0; at < tokens.size(); at++) {
      if (tokens.get(at).kind() == Token.Kind.WORD && !tokens.get(at - 1).is(".")) {
        keyword(tokens, at, depth);
      }
      if (!tokens.get(at - 1).is(".", "into") && tokens.get(tokens.afterName(at)).is("(")) {
        call(tokens, at);
      }
      if (tokens.get(at).is("::")) {
        type(tokens, at + 1);
      }
    }
  }

  private void keyword(Tokens tokens, int at, int depth) {
    switch (tokens.get(at).text()) {
      case "insert" -> insert(tokens, at);
      case "update" -> update(tokens, at);
      case "delete" -> delete(tokens, at);
      case "merge" -> lastTarget = tokens.nameAt(tokens.skip(at + 1, "into", "only"));
      case "truncate" -> truncate(tokens, at);
      case "copy" -> copy(tokens, at);
      case "drop" -> drop(tokens, at);
      case "from", "join" -> source(tokens, at);
      case "execute" -> execute(tokens, at, depth);
      case "do" -> block(tokens, at, depth);
      case "raise", "assert" -> raise(tokens, at);
      case "return" -> returns(tokens.slice(at + 1, tokens.find(at + 1)));
      case "new" -> assignment(tokens, at);
      case "declare" -> declarations(tokens, at);
      default -> {}
    }
    if (tokens.startsStatement(at) && isUnfollowed(tokens, at)) {
      traits.add(Trait.HAS_UNFOLLOWED_STATEMENT);
    }
  }

  /** A statement that gives out power, removes a protection or a column, or runs a program. */
  private static boolean isUnfollowed(Tokens tokens, int at) {
    Token object = tokens.get(at + 1);
    return switch (tokens.get(at).text()) {
      case "grant", "reassign" -> true;
      case "create" -> object.is("role", "user", "policy");
      case "alter" ->
          object.is("role", "user", "group", "default", "system", "policy")
              || hasClause(tokens, at, "owner", "drop", "disable", "detach", "force");
      case "drop" -> object.is("policy", "trigger", "rule", "owned", "type", "domain");
      case "copy" -> hasClause(tokens, at, "program");
      default -> false;
    };
  }

  private void declarations(Tokens tokens, int at) {
    for (int name = at + 1;
        name < tokens.size() && !tokens.get(name).is("begin");
        name = tokens.find(name) + 1) {
      type(tokens, tokens.skip(name + 1, "constant"));
    }
  }

  private void type(Tokens tokens, int at) {
    if (tokens.get(at).isName()
        && !tokens.get(at + 1).is(".")
        && !KEYWORD_TYPES.contains(tokens.get(at).text())) {
      traits.add(Trait.NAMES_A_BARE_TYPE);
    }
  }

  private void insert(Tokens tokens, int at) {
    if (tokens.get(at + 1).is("into")) {
      lastTarget = tokens.nameAt(at + 2);
    } else if (!tokens.get(at - 1).is("then")) {
      return;
    }
    write(lastTarget, Operation.INSERT, Set.of(), false, hasClause(tokens, at, "returning"));
  }

  private void update(Tokens tokens, int at) {
    if (tokens.get(at + 1).is("set") && tokens.get(at - 1).is("do", "then")) {
      write(lastTarget, Operation.UPDATE, setColumns(tokens, at + 2), false, true);
      return;
    }
    int name = tokens.skip(at + 1, "only", "(");
    int alias = tokens.skip(tokens.afterName(name), ")", "*", "as");
    int set = tokens.get(alias).is("set") ? alias : alias + 1;
    if (tokens.get(set).is("set")) {
      write(
          tokens.nameAt(name),
          Operation.UPDATE,
          setColumns(tokens, set + 1),
          name > at + 1,
          hasClause(tokens, at, "where", "returning"));
    }
  }

  private static Set<String> setColumns(Tokens tokens, int from) {
    Set<String> columns = new LinkedHashSet<>();
    for (Tokens assignment :
        tokens.slice(from, tokens.find(from, "where", "returning")).split(",")) {
      assignment.slice(0, assignment.find(0, "=", "[")).list().stream()
          .filter(Token::isName)
          .forEach(column -> columns.add(column.text()));
    }
    return columns.stream().anyMatch(column -> column.contains(Name.OPEN)) ? Set.of() : columns;
  }

  private void delete(Tokens tokens, int at) {
    if (tokens.get(at + 1).is("from")) {
      int name = tokens.skip(at + 2, "only", "(");
      write(
          tokens.nameAt(name),
          Operation.DELETE,
          Set.of(),
          name > at + 2,
          hasClause(tokens, at, "where", "returning"));
    } else if (tokens.get(at - 1).is("then")) {
      write(lastTarget, Operation.DELETE, Set.of(), false, true);
    }
  }

  private void truncate(Tokens tokens, int at) {
    for (Tokens item : tokens.slice(tokens.skip(at + 1, "table"), tokens.find(at)).split(",")) {
      int name = item.skip(0, "only");
      write(item.nameAt(name), Operation.TRUNCATE, Set.of(), name > 0, false);
    }
  }

  private void copy(Tokens tokens, int at) {
    if (hasClause(tokens, at, "from")) {
      write(tokens.nameAt(at + 1), Operation.INSERT, Set.of(), false, false);
    }
  }

  private void drop(Tokens tokens, int at) {
    for (Tokens item :
        tokens.slice(tokens.skip(at + 2, "if", "exists"), tokens.find(at)).split(",")) {
      if (tokens.get(at + 1).is("table")) {
        addIfNamed(drops, item.nameAt(0));
      } else if (tokens.get(at + 1).is("schema")) {
        drops.add(new Name(item.get(0).text(), Name.OPEN));
      }
    }
  }

  private void source(Tokens tokens, int at) {
    if (!tokens.get(at - 1).is("delete", "distinct")) {
      Name name = tokens.nameAt(tokens.skip(at + 1, "only"));
      addIfNamed(reads, name == null || name.isOpen() ? null : name);
    }
  }

  private void call(Tokens tokens, int at) {
    Name name = tokens.nameAt(at);
    if (name == null || (name.isOpen() && isNoCall(tokens, at))) {
      return;
    }
    calls.add(name);
    if (RUN_THEIR_ARGUMENT.contains(name.name())) {
      traits.add(Trait.RUNS_UNKNOWN_SQL);
    } else if (NOT_FOLLOWED.contains(name.name()) || name.equals(CRON_SCHEDULE)) {
      traits.add(Trait.HAS_UNFOLLOWED_STATEMENT);
    }
  }

  /**
   * A name that is known only at run time could be any routine, so it must not count as a call when
   * a list of columns follows it.
   */
  private static boolean isNoCall(Tokens tokens, int at) {
    Token before = tokens.get(at - 1);
    return before.is("table", "exists", "references", "of", "view", "copy", "analyze", "with", "as")
        || before.is("function", "procedure")
        || (before.is("on", "only", "using") && tokens.mentions("index"));
  }

  private void execute(Tokens tokens, int at, int depth) {
    if (tokens.get(at + 1).is("on", "function", "procedure", ",")) {
      return;
    }
    DynamicSql sql = new DynamicSql(routine, tokens);
    Tokens expression = tokens.slice(at + 1, tokens.find(at + 1, "into", "using", "loop"));
    for (String text : sql.texts(expression)) {
      if (text.stripLeading().startsWith(Name.OPEN)) {
        traits.add(Trait.RUNS_UNKNOWN_SQL);
      }
      scan(text, depth + 1);
    }
    traits.addAll(sql.traits());
  }

  private void block(Tokens tokens, int at, int depth) {
    Token code = tokens.get(tokens.skip(at + 1, "language", "plpgsql"));
    if (code.kind() == Token.Kind.STRING) {
      scan(code.text(), depth + 1);
    }
  }

  private void raise(Tokens tokens, int at) {
    if (!tokens.get(at + 1).is("debug", "log", "info", "notice", "warning")) {
      traits.add(Trait.RAISES);
    }
  }

  private void returns(Tokens value) {
    if (value.mentions("null")) {
      traits.add(Trait.RETURNS_NULL);
    }
    if (value.mentions("old")) {
      traits.add(Trait.RETURNS_OLD);
    }
    if (value.mentions("new")) {
      traits.add(Trait.RETURNS_NEW);
    }
  }

  private void assignment(Tokens tokens, int at) {
    boolean assigned =
        DynamicSql.isAssigned(tokens, at, at + 3) || tokens.get(at - 1).is("into", "strict");
    if (assigned && tokens.get(at + 1).is(".")) {
      assignedColumns.add(tokens.get(at + 2).text());
    }
  }

  private static boolean hasClause(Tokens tokens, int at, String... clauses) {
    return tokens.get(tokens.find(at, clauses)).is(clauses);
  }

  private void write(
      @Nullable Name target,
      Operation operation,
      Set<String> columns,
      boolean only,
      boolean readsTarget) {
    if (target != null) {
      writes.add(new Body.Write(target, operation, columns, only, readsTarget));
    }
  }

  private static void addIfNamed(Collection<Name> names, @Nullable Name name) {
    if (name != null) {
      names.add(name);
    }
  }
}
