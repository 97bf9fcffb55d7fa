/** Runs the calls and expectations of the user's config file. */
@NullMarked
package blastmark.probe.custom;

import org.jspecify.annotations.NullMarked;
