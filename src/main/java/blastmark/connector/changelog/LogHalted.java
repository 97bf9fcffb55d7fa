package blastmark.connector.changelog;

import blastmark.connector.db.Sessions;
import java.sql.SQLException;

/** The log cannot be read any further. The message says why, and holds no value or credential. */
final class LogHalted extends RuntimeException {
  private static final long serialVersionUID = 1L;

  LogHalted(String reason) {
    super(reason);
  }

  LogHalted(SQLException cause) {
    super(Sessions.failure(cause).getMessage());
  }
}
