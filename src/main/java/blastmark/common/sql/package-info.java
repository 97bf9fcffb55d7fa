/**
 * Reads SQL as PostgreSQL reads it, and decides whether a mode allows it. A lexer cuts the text
 * into statements, and a pass over every token finds the writes, tables, calls and locks. When in
 * doubt it finds too much. It is no syntax checker, so harmless but invalid text may pass.
 *
 * <p>PostgreSQL's own grammar, libpg_query, has no build for Java from its makers. {@code
 * bench/sql-grammar} compares this reader with it.
 */
@NullMarked
package blastmark.common.sql;

import org.jspecify.annotations.NullMarked;
