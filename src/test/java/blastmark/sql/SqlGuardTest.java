package blastmark.sql;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SqlGuardTest {
  private static final SqlGuard DML = new SqlGuard(SqlMode.DML_ONLY);

  @Test
  void allowsAWriteThatPicksRows() {
    assertThat(DML.check("update orders o set a = lower('x') where o.id in (1, $2) returning *"))
        .isEqualTo(new SqlVerdict.Allowed());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "select 1 // 2; delete from t",
        "drop table t",
        "delete from t where id = id",
        "select pg_sleep(1)"
      })
  void refuses(String sql) {
    assertThat(DML.check(sql)).isInstanceOf(SqlVerdict.Refused.class);
  }
}
