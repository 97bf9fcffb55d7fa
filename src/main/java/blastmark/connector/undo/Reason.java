package blastmark.connector.undo;

import blastmark.common.model.Labelled;

/** Why an undo changed nothing. The labels are public. */
public enum Reason implements Labelled {
  FHIR_WRITE,
  NOT_COMMITTED,
  NOT_WITNESSED,
  OTHER_DATABASE,
  HELD_DDL,
  HELD_TRUNCATE,
  TOO_OLD,
  TOO_LARGE,
  NO_PRIMARY_KEY,
  IMAGE_INCOMPLETE,
  NOTHING_TO_UNDO,
  ALREADY_UNDONE,
  UNDO_UNSETTLED,
  TABLE_CHANGED,
  NO_PRIVILEGE,
  SENSITIVE_VALUE,
  KEY_CYCLE,
  HAS_TRIGGERS,
  WOULD_CASCADE,
  ROW_CHANGED,
  ROW_HIDDEN,
  KEY_REUSED,
  CONSTRAINT_VIOLATED,
  NOT_RESTORED,
  DATABASE_REFUSED,
  NOT_CONFIRMED,
  SECOND_SIGNER_NEEDED,
  SAME_SIGNER,
  REQUEST_INVALID,
  PLAN_CHANGED;

  public UndoRefused because(String why) {
    return new UndoRefused(this, why);
  }
}
