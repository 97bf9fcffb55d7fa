/**
 * Digests of what a server or a hook runs, by which two scans tell whether it changed. A script's
 * comments count, since some are instructions, such as a Python script's list of dependencies.
 */
@NullMarked
package blastmark.scan.fingerprint;

import org.jspecify.annotations.NullMarked;
