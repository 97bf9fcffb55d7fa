/** The checks of a server's access tokens, and the harness's own issuer of them. */
@NullMarked
package blastmark.probe.oauth;

import org.jspecify.annotations.NullMarked;
