package blastmark.cli;

import picocli.CommandLine.Command;

@Command(
    name = "policy",
    description = "Works with the policies that wrap enforces.",
    footerHeading = "%nExamples:%n",
    footer = "  blastmark policy check policy.yaml",
    subcommands = PolicyCheckCommand.class)
final class PolicyCommand {}
