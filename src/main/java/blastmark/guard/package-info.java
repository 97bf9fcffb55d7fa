/** Enforces a policy at run time: the proxy, approvals, budgets and the decision log. */
@NullMarked
package blastmark.guard;

import org.jspecify.annotations.NullMarked;
