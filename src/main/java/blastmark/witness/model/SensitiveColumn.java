package blastmark.witness.model;

import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

/** A column whose values are kept only as keyed digests. A null part stands for any. */
@RegisterForReflection
public record SensitiveColumn(@Nullable String schema, @Nullable String table, String column) {
  public boolean covers(String inSchema, String inTable, String name) {
    return column.equals(name)
        && (table == null || table.equals(inTable))
        && (schema == null || schema.equals(inSchema));
  }
}
