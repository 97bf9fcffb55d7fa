package blastmark.scan.postgres.routine;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.postgres.snapshot.Routine;
import blastmark.scan.postgres.snapshot.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BodyTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '`',
      textBlock =
          """
          INSERT INTO App.T(a) VALUES (1) ON CONFLICT (a) DO UPDATE SET b = 1        ~ INSERT app.t, UPDATE app.t b
          UPDATE ONLY "My T" AS x SET (a, b) = (1, 2), c[1] = f(d, e) WHERE g = 1    ~ UPDATE My T a b c
          WITH gone AS (DELETE FROM a RETURNING *) INSERT INTO b SELECT * FROM gone  ~ DELETE a, INSERT b
          MERGE INTO t USING s ON true WHEN MATCHED AND x THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (1) ~ DELETE t, INSERT t
          IF x THEN UPDATE t SET a = 1; ELSE TRUNCATE TABLE a, ONLY s.b CASCADE; END IF ~ UPDATE t a, TRUNCATE a, TRUNCATE s.b
          SELECT 1 FROM t FOR UPDATE; RAISE NOTICE 'DELETE FROM t'                   ~ ``
          /* a /* DELETE FROM t */ DELETE FROM u */ SELECT E'\\' DELETE FROM v', $x$ DELETE FROM w $x$ ~ ``
          DO $x$ BEGIN DELETE FROM t; END $x$                                        ~ DELETE t
          EXECUTE 'DELETE FROM t WHERE id = $1' USING arg                            ~ DELETE t
          EXECUTE format('DELETE FROM %I WHERE a = %L', arg, arg)                    ~ DELETE *
          EXECUTE 'INSERT INTO audit_' || TG_TABLE_NAME || ' VALUES (1)'             ~ INSERT audit_*
          DECLARE q text := 'DELETE FROM t'; BEGIN q := q || ' WHERE a = ' || quote_literal(arg); EXECUTE q; END ~ DELETE t, NAMES_A_BARE_TYPE
          EXECUTE 'DELETE FROM t WHERE a = ' || arg                                  ~ DELETE t, RUNS_UNKNOWN_SQL, RUNS_CALLERS_SQL
          q := lower($1); RETURN QUERY EXECUTE q                                     ~ RUNS_UNKNOWN_SQL, RUNS_CALLERS_SQL
          q := 'SELECT 1'; SELECT body INTO q FROM jobs; EXECUTE q                   ~ RUNS_UNKNOWN_SQL
          FOR r IN SELECT * FROM jobs LOOP EXECUTE r.body; END LOOP                  ~ RUNS_UNKNOWN_SQL
          PERFORM dblink_exec('other', 'x')                                          ~ RUNS_UNKNOWN_SQL
          GRANT EXECUTE ON FUNCTION f TO x                                           ~ HAS_UNFOLLOWED_STATEMENT
          """)
  void aBodyYieldsItsWritesAndNothingFromCommentsOrStrings(String source, String expected) {
    assertThat(describe(Body.of(routine("plpgsql", source)))).isEqualTo(expected);
  }

  @Test
  void aBodyInAnotherLanguageMayDoAnything() {
    assertThat(describe(Body.of(routine("plpython3u", "pass")))).isEqualTo("RUNS_UNKNOWN_SQL");
  }

  @Test
  void aBodyCutOffAtAnyPointCanBeRead() {
    String source =
        "DECLARE q text; BEGIN q := format('%2$s %I', E'\\'', U&\"\\0041\") || (q || q); EXECUTE q; /* x */ UPDATE t SET (a) = ($a$ $a$); END";
    for (int end = 0; end <= source.length(); end++) {
      assertThat(Body.of(routine("plpgsql", source.substring(0, end))).writes()).hasSizeLessThan(2);
    }
  }

  private static Routine routine(String language, String source) {
    Schema schema = new Schema(1, "app", 1, List.of(), false);
    return new Routine(
        1,
        schema,
        "f",
        "text",
        1,
        List.of(),
        true,
        language,
        false,
        false,
        null,
        null,
        List.of("arg"),
        source,
        null,
        null,
        false);
  }

  private static String describe(Body body) {
    List<String> parts = new ArrayList<>();
    for (Body.Write write : body.writes()) {
      Name target = write.target();
      String name = (target.schema() == null ? "" : target.schema() + ".") + target.name();
      parts.add(
          write.operation()
              + " "
              + name.replace(Name.OPEN, "*")
              + write.columns().stream().map(column -> " " + column).collect(Collectors.joining()));
    }
    body.traits().forEach(trait -> parts.add(trait.name()));
    return String.join(", ", parts.stream().distinct().toList());
  }
}
