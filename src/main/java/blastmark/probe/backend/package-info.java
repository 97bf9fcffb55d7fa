/** The stub that stands behind a server which forwards its calls over HTTP. */
@NullMarked
package blastmark.probe.backend;

import org.jspecify.annotations.NullMarked;
