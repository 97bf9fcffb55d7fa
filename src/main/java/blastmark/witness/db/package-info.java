/** Connections to a watched database, and what set-up left in it. */
@NullMarked
package blastmark.witness.db;

import org.jspecify.annotations.NullMarked;
