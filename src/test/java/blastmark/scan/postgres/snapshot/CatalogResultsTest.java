package blastmark.scan.postgres.snapshot;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import blastmark.testing.TestDatabase;
import blastmark.testing.TestPostgres;
import java.sql.Connection;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class CatalogResultsTest {
  @Test
  @Timeout(120)
  void everyQueryAfterAFailureReportsThatFirstFailure() throws SQLException {
    try (TestDatabase database = TestPostgres.shared().createDatabase()) {
      Connection closed = database.connect(TestPostgres.SUPERUSER);
      closed.close();
      for (int attempt = 0; attempt < 200; attempt++) {
        try (CatalogResults results =
            new CatalogResults(closed, TestPostgres.shared().majorVersion())) {
          assertThatThrownBy(() -> results.each(CatalogQuery.DEFAULT_PRIVILEGES, row -> {}))
              .isInstanceOf(SQLException.class)
              .hasFieldOrPropertyWithValue("SQLState", "08003");
        }
      }
    }
  }
}
