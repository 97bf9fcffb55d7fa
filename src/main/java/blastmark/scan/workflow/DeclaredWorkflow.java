package blastmark.scan.workflow;

import blastmark.scan.model.NotUnderstood;
import blastmark.scan.model.workflow.Workflow;
import blastmark.scan.server.DeclaredConfig;
import java.util.List;
import java.util.Optional;

/**
 * A workflow of the repository, whether it runs an agent or not: it may call one that does.
 *
 * @param servers those that its steps define
 */
public record DeclaredWorkflow(
    Workflow workflow, Optional<DeclaredConfig> servers, List<NotUnderstood> notUnderstood) {}
