/** The MCP server of {@code db serve}. */
@NullMarked
package blastmark.witness.serve;

import org.jspecify.annotations.NullMarked;
