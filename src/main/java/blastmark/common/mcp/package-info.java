/**
 * Speaks both styles of the Model Context Protocol: the revisions with a handshake, and the "new
 * style" of 2026-07-28. It makes no policy decisions. It is written on Jackson, because the
 * official Java SDK's typed messages do not keep the bytes that were sent.
 */
@NullMarked
package blastmark.common.mcp;

import org.jspecify.annotations.NullMarked;
