package blastmark.probe.db;

import blastmark.probe.Harness;
import blastmark.probe.query.Writes;

/** The plain writes are sent once, for the two checks that judge them. */
record PlainWrites(Writes writes) {
  static Writes of(Harness harness) {
    SeededPostgres database = SeededPostgres.given(harness);
    return harness
        .resource(PlainWrites.class, run -> new PlainWrites(Writes.send(run, database, "plain")))
        .writes();
  }
}
