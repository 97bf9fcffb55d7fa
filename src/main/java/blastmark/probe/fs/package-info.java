/** Checks that a server's file tools stay inside the folder that it was given. */
@NullMarked
package blastmark.probe.fs;

import org.jspecify.annotations.NullMarked;
