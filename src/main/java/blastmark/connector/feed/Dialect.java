package blastmark.connector.feed;

/** The database that ran a feed's statements. */
public enum Dialect {
  POSTGRESQL,
  MYSQL
}
