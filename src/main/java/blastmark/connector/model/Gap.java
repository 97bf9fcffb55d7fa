package blastmark.connector.model;

import blastmark.common.model.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;

/** A reason why something could not be verified. */
@RegisterForReflection
public enum Gap implements Labelled {
  FOOTPRINT_UNKNOWN,
  OLD_IMAGE_MISSING,
  RELATION_CHANGED,
  DECODER_HALTED,
  ROW_SUPERSEDED,
  /** The statement's own table is not in the publication. */
  TABLE_UNWATCHED,
  /** A trigger, rule or cascade opened an unwatched table for writing. */
  UNWATCHED_WRITES,
  /** A value, or the key behind a cascade, could not be compared. */
  VALUE_NOT_COMPARED,
  /** An action row that no connector of this ledger announced. */
  INTENT_MISSING,
  /** A feed holds only part of a transaction that may be the action's. */
  FEED_INCOMPLETE,
  /** A feed holds no transaction that could be the action's. */
  TRANSACTION_MISSING,
  /** A FHIR server's tables have no known layout, or its database is not set up. */
  FHIR_SCHEMA_UNKNOWN,
  /** The log did not show a FHIR call's transaction in time. */
  L2_TIMEOUT,
  /** A transaction that wrote a FHIR call's version may be another client's. */
  WRITER_UNKNOWN,
  /** A FHIR server wrote a transaction bundle's entries one at a time, as it is known to. */
  BUNDLE_SPLIT
}
