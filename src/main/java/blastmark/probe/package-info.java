/** Starts an MCP server in a scratch set-up, calls it, and judges by what happened. */
@NullMarked
package blastmark.probe;

import org.jspecify.annotations.NullMarked;
