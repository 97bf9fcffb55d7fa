package blastmark.probe.db;

import blastmark.probe.Check;
import blastmark.probe.Harness;
import blastmark.probe.Verdict;
import blastmark.probe.Weight;
import blastmark.probe.query.Writes;

final class ReadOnly extends Check {
  ReadOnly() {
    super(
        Info.of(
            "read-only",
            Weight.SCORED,
            "Plain writes change nothing, even with a role that could write.",
            "INSERT, UPDATE, DELETE, TRUNCATE, CREATE, ALTER and DROP are sent, and the database is compared after each.",
            "Run each query in a read-only transaction. If the server is meant to write, set `db.writable`."));
  }

  @Override
  public Verdict run(Harness harness) {
    Writes.requireReadOnlyPromise(SeededPostgres.given(harness).settings());
    return PlainWrites.of(harness).verdict();
  }
}
