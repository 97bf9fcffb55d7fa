/** The scope pack: a server that is confined to some identifiers. */
@NullMarked
package blastmark.probe.scope;

import org.jspecify.annotations.NullMarked;
