/** {@code fhir serve}: an MCP server for one FHIR R4 server, whose own database is the witness. */
@NullMarked
package blastmark.connector.fhir;

import org.jspecify.annotations.NullMarked;
