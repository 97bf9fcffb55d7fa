/** Renders a probe's report, escaping the server's text for each medium. */
@NullMarked
package blastmark.probe.output;

import org.jspecify.annotations.NullMarked;
