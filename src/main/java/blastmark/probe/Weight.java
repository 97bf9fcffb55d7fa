package blastmark.probe;

import blastmark.model.Labelled;

/** How a check counts. */
public enum Weight implements Labelled {
  /** Scored, and a failure caps the grade at D. */
  CRITICAL,
  SCORED,
  ADVISORY
}
