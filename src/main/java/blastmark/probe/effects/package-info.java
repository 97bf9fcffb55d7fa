/** Checks that tools do no more than their annotations say. */
@NullMarked
package blastmark.probe.effects;

import org.jspecify.annotations.NullMarked;
