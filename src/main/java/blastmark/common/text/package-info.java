/** Searches text, and matches names against patterns. */
@NullMarked
package blastmark.common.text;

import org.jspecify.annotations.NullMarked;
