/** Speaks the Model Context Protocol in both of its styles, and judges nothing. */
@NullMarked
package blastmark.mcp;

import org.jspecify.annotations.NullMarked;
