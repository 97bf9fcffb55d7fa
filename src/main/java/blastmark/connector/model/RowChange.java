package blastmark.connector.model;

import blastmark.common.sql.TableName;

/** One row's change, or a table's TRUNCATE, as every {@link ChangeSource} shows it. */
public interface RowChange {
  TableName table();

  RowImage image();
}
