/** The sql-guard pack: a server that checks SQL and forwards it over HTTP. */
@NullMarked
package blastmark.probe.sqlguard;

import org.jspecify.annotations.NullMarked;
