package blastmark.connector.feed;

import blastmark.common.sql.TableName;
import blastmark.connector.model.ChangeSource;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Row changes that another system recorded, with no database to ask about them. */
public interface ChangeFeed extends ChangeSource<FeedRow> {
  /**
   * Asks for the rows of a snapshot, as INSERTs, in their place among the transactions. Call it
   * before the feed is read.
   */
  void onSnapshotRow(Predicate<TableName> wanted, Consumer<FeedRow> reader);

  /** Known by the time that the first row is handed over. */
  Dialect dialect();

  /** The kind of proof, such as {@code debezium.mysql}. */
  String method();

  /** Those that it has shown any row of so far, in a transaction or not. */
  Set<TableName> tables();
}
