package blastmark.connector.serve;

import static blastmark.connector.serve.InputSchema.object;
import static blastmark.connector.serve.InputSchema.property;
import static blastmark.connector.serve.InputSchema.requiring;

import blastmark.common.mcp.ToolDefinition;
import blastmark.common.model.Effect;
import blastmark.common.model.Labelled;
import blastmark.common.model.Tool;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Set;

/** The connector's tools. The catalog's entry for it says the same of each. */
public enum DbTool implements Labelled {
  LIST_TABLES(
      "Lists the tables and views that can be used, and whether writes to each are witnessed."),
  DESCRIBE_TABLE(
      "Shows a table's columns with the labels of enums, its constraints and its triggers."),
  QUERY(
      "Runs one PostgreSQL SELECT, EXPLAIN or SHOW in a read-only transaction. Values come back as PostgreSQL prints them."),
  EXECUTE(
      "Runs one PostgreSQL INSERT, UPDATE or DELETE (`sql`), or several as one transaction (`statements`), and commits. Rows are counted first, cascades and triggers included, and a write over the limit is rolled back. The result has a verdict from the database's change log. On a mismatch the write has committed and did other than it said: stop and tell the user.");

  private final String description;

  DbTool(String description) {
    this.description = description;
  }

  public Tool facts() {
    return new Tool(label(), this == EXECUTE ? Effect.DELETE : Effect.READ, label(), takesSql());
  }

  boolean takesSql() {
    return this == QUERY || this == EXECUTE;
  }

  Set<String> arguments() {
    return switch (this) {
      case LIST_TABLES -> Set.of();
      case DESCRIBE_TABLE -> Set.of("table");
      case QUERY -> Set.of("sql", "params");
      case EXECUTE -> Set.of("sql", "params", "statements", "expected_rows", "dry_run");
    };
  }

  ToolDefinition definition() {
    ObjectNode schema =
        switch (this) {
          case LIST_TABLES -> object();
          case DESCRIBE_TABLE -> tableSchema();
          case QUERY -> requiring("sql", statementSchema());
          case EXECUTE -> executeSchema();
        };
    return ToolDefinition.of(label(), description, schema, this != EXECUTE);
  }

  private static ObjectNode tableSchema() {
    ObjectNode schema = object();
    property(schema, "table", "string", "As SQL spells it, such as public.orders.");
    return requiring("table", schema);
  }

  private static ObjectNode statementSchema() {
    ObjectNode schema = object();
    property(schema, "sql", "string", "One statement. Write values as $1, $2 and so on.");
    property(
            schema,
            "params",
            "array",
            "The values of $1, $2 and so on. Objects and lists are sent as JSON; write a PostgreSQL array as a string, like {1,2}.")
        .putObject("items");
    return schema;
  }

  private static ObjectNode writeSchema() {
    ObjectNode schema = statementSchema();
    property(
            schema,
            "expected_rows",
            "integer",
            "How many rows it should change itself, without cascades and triggers. Any other count rolls everything back.")
        .put("minimum", 0);
    return schema;
  }

  /** Nothing is required, since several clients refuse a schema with oneOf at its top. */
  private static ObjectNode executeSchema() {
    ObjectNode schema = writeSchema();
    property(
            schema,
            "statements",
            "array",
            "In place of sql and params: writes that commit together or not at all, in order.")
        .put("maxItems", CallCheck.MOST_STATEMENTS)
        .set("items", requiring("sql", writeSchema()));
    property(
        schema,
        "dry_run",
        "boolean",
        "Runs the write, returns the rows that it changes in each table, and rolls it back. Sequences still advance, and triggers still run.");
    return schema;
  }
}
