/** Checks that apply to every server. */
@NullMarked
package blastmark.probe.core;

import org.jspecify.annotations.NullMarked;
