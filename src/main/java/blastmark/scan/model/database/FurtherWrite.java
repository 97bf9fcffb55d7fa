package blastmark.scan.model.database;

import blastmark.common.model.Operation;

/**
 * A write that takes more than a plain statement: COPY, a setting, a trigger of the role's own, or
 * two roles.
 *
 * @param table {@code schema.name}; for a partition, that of the partitioned table
 * @param prepared whether one of the login's roles must prepare the statement for another
 */
public record FurtherWrite(Operation operation, String table, String route, boolean prepared) {}
