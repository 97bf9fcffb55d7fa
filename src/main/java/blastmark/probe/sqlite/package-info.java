/** The sqlite pack: a server that is given a seeded SQLite file. */
@NullMarked
package blastmark.probe.sqlite;

import org.jspecify.annotations.NullMarked;
