package blastmark.review.evidence;

import blastmark.common.model.Labelled;

/** How far a control is shown to be met. */
public enum Rating implements Labelled {
  EVIDENCED,
  PARTIAL,
  GAP,
  /** Nothing in the scans, the inventory or the approvals file speaks for or against it. */
  NOT_COVERED;

  public String words() {
    return label().replace('_', ' ');
  }
}
