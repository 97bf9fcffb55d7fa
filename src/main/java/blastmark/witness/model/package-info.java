/** What the ledger says of an action: its intent, its row changes and its verdict. */
@NullMarked
package blastmark.witness.model;

import org.jspecify.annotations.NullMarked;
