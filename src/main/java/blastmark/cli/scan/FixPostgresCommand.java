package blastmark.cli.scan;

import blastmark.cli.DatabaseVariable;
import blastmark.cli.Failures;
import blastmark.common.io.ExitCode;
import blastmark.common.model.UnusableInput;
import blastmark.common.pg.PostgresFailure;
import blastmark.common.pg.PostgresRequest;
import blastmark.scan.postgres.PostgresFix;
import blastmark.scan.postgres.fix.AllowedWrites;
import blastmark.scan.postgres.fix.FixOptions;
import blastmark.scan.postgres.fix.Mode;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "postgres",
    description =
        "Prints the SQL that gives the agent a least-privilege role, and the SQL that reverses it. It runs nothing.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  blastmark fix postgres --postgres-dsn-env DATABASE_URL > role.sql",
      "  blastmark fix postgres --postgres-dsn-env DATABASE_URL \\",
      "      --allow public.orders:insert,update"
    })
final class FixPostgresCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Option(
      names = "--postgres-dsn-env",
      paramLabel = "VAR",
      required = true,
      description = "The name of the variable that holds a Postgres URL.")
  String dsnVariable;

  @Option(
      names = "--postgres-role",
      paramLabel = "NAME",
      description = "Narrow this role, and not the one that connects.")
  @Nullable String role;

  @Option(
      names = "--mode",
      paramLabel = "MODE",
      description =
          "read-only (the default), or dml-only, which keeps today's INSERT, UPDATE and DELETE.")
  String mode = "read-only";

  @Option(
      names = "--allow",
      paramLabel = "TABLE:OPS",
      description =
          "Allow only these writes, as in public.orders:insert,update. A grant on some columns stays on those. Repeatable.")
  List<String> allow = new ArrayList<>();

  @Option(
      names = "--hide-credentials",
      description = "Also take away reading password hashes, tokens and keys.")
  boolean hidesCredentials;

  @Option(
      names = "--in-place",
      description = "Narrow the login even if it owns tables, and make no new role.")
  boolean inPlace;

  @Override
  public Integer call() {
    FixCommand.refuseOptionsBefore(spec);
    FixOptions options =
        new FixOptions(
            chosenMode(),
            allow.stream().map(AllowedWrites::parse).toList(),
            hidesCredentials,
            inPlace);
    PostgresRequest request = PostgresRequest.of(DatabaseVariable.url(dsnVariable), role);
    try {
      PrintWriter out = spec.commandLine().getOut();
      out.print(PostgresFix.script(request, options));
      out.flush();
      return ExitCode.DONE;
    } catch (PostgresFailure e) {
      Failures.say(spec.commandLine().getErr(), "the database was not read: " + e.getMessage());
      return ExitCode.FAILED;
    }
  }

  private Mode chosenMode() {
    return switch (mode) {
      case "read-only" -> Mode.READ_ONLY;
      case "dml-only" -> Mode.DML_ONLY;
      default -> throw new UnusableInput("--mode must be read-only or dml-only");
    };
  }
}
