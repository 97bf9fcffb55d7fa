/** Finds the repository's own source files, and the files that each of them imports. */
@NullMarked
package blastmark.scan.code;

import org.jspecify.annotations.NullMarked;
