/** The approvals file, and the review that checks today's reach against it. */
@NullMarked
package blastmark.review.approval;

import org.jspecify.annotations.NullMarked;
