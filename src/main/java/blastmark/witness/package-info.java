/** Runs writes so that each is recorded, and compared with the database's change log. */
@NullMarked
package blastmark.witness;

import org.jspecify.annotations.NullMarked;
