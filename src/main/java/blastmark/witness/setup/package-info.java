/** Sets a database up for the connector, checks it, and puts it back. */
@NullMarked
package blastmark.witness.setup;

import org.jspecify.annotations.NullMarked;
