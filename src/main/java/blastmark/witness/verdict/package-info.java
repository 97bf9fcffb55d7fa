/** Compares what a transaction changed with what it should have changed. */
@NullMarked
package blastmark.witness.verdict;

import org.jspecify.annotations.NullMarked;
