/** The db pack: a server that is given a throw-away PostgreSQL database. */
@NullMarked
package blastmark.probe.db;

import org.jspecify.annotations.NullMarked;
