package blastmark.cli.connector;

import blastmark.common.document.SourceFile;
import blastmark.common.io.ExitCode;
import blastmark.common.model.UnusableInput;
import blastmark.common.pg.DatabaseUrl;
import blastmark.common.pg.PostgresFailure;
import blastmark.common.policy.Policy;
import blastmark.common.policy.PolicyReader;
import blastmark.connector.db.CredentialFiles;
import blastmark.connector.db.Credentials;
import blastmark.connector.db.Installation;
import blastmark.connector.fhir.FhirHttp;
import blastmark.connector.fhir.FhirServer;
import blastmark.connector.ledger.ActionLedger;
import blastmark.connector.setup.FhirSetUp;
import blastmark.wrap.StateFolder;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "fhir",
    description = "Sets up and runs the FHIR connector, which witnesses each write.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  blastmark fhir init",
      "  blastmark fhir serve --policy policy.yaml --url https://example.com/fhir"
    })
public final class FhirCommand {
  private static final String NO_DATABASE = "none";

  @Spec CommandSpec spec;

  @Command(
      name = "init",
      description =
          "Publishes the version tables of the FHIR server's own Postgres, and makes a role that reads them.",
      sortOptions = false,
      footerHeading = "%nExamples:%n",
      footer = {
        "  blastmark fhir init --postgres-dsn-env ADMIN_URL",
        "  blastmark fhir init --print > setup.sql"
      })
  int init(
      @Mixin AdminOptions admin,
      @Option(
              names = "--schema",
              paramLabel = "NAME",
              description = "Which schema, if several have a FHIR server's tables.")
          @Nullable String schema,
      @Option(names = "--print", description = "Only show the SQL, which holds no password.")
          boolean print,
      @Option(names = "--rotate-password", description = "Give the role a new password.")
          boolean rotate,
      @Option(
              names = "--credentials",
              paramLabel = "FILE",
              description = "Where a new password goes (default: a file in the state folder).")
          @Nullable Path file)
      throws PostgresFailure {
    if (print) {
      spec.commandLine().getOut().print(FhirSetUp.script(admin.url(), schema));
      return ExitCode.DONE;
    }
    return Streams.show(
        spec,
        FhirSetUp.init(
            admin.url(),
            schema,
            rotate,
            database -> file != null ? file : usualFiles().find(database)));
  }

  @Command(
      name = "check",
      description = "Reports the layout, the set-up and any slot.",
      footerHeading = "%nExample:%n",
      footer = "  blastmark fhir check --postgres-dsn-env ADMIN_URL")
  int check(@Mixin AdminOptions admin) throws PostgresFailure {
    return Streams.show(spec, FhirSetUp.check(admin.url()));
  }

  @Command(
      name = "remove",
      description = "Puts the database back as it was. The ledger stays.",
      footerHeading = "%nExample:%n",
      footer = "  blastmark fhir remove --postgres-dsn-env ADMIN_URL")
  int remove(@Mixin AdminOptions admin) throws PostgresFailure {
    return Streams.show(
        spec,
        FhirSetUp.remove(
            admin.url(), database -> usualFiles().forget(Installation.stemFor(database))));
  }

  @Command(
      name = "serve",
      description = "Runs an MCP server for one FHIR R4 server, on standard input and output.",
      sortOptions = false,
      footerHeading = "%nExample:%n",
      footer = "  blastmark fhir serve --policy policy.yaml --url \"$URL\" --token-env TOKEN")
  void serve(
      @Option(names = "--policy", required = true, paramLabel = "FILE", description = "The policy.")
          Path policyFile,
      @Option(
              names = "--url",
              required = true,
              paramLabel = "URL",
              description = "The FHIR server's base URL.")
          String url,
      @Option(
              names = "--token-env",
              paramLabel = "VAR",
              description = "The name of the variable that holds the server's bearer token.")
          @Nullable String tokenVariable,
      @Option(
              names = "--database",
              paramLabel = "NAME",
              description =
                  "Which database, if this account has set up several. With none, writes are only read back.")
          @Nullable String database,
      @Option(
              names = "--credentials",
              paramLabel = "FILE",
              description =
                  "The file that fhir init wrote (default: BLASTMARK_FHIR_WITNESS_URL if set, else the one in the state folder).")
          @Nullable Path file,
      @Mixin LedgerOptions where)
      throws PostgresFailure {
    Policy policy = PolicyReader.load(SourceFile.onDisk(policyFile));
    FhirServer.Target target =
        new FhirServer.Target(
            new FhirHttp(url, tokenVariable == null ? null : token(tokenVariable)),
            witnessUrl(new CredentialChoice(database, file)));
    try (ActionLedger ledger = where.open();
        FhirServer server =
            FhirServer.open(
                policy, target, ledger, StateFolder.of(System.getenv()), Streams.notices(spec))) {
      Streams.serve(server::serve);
    }
  }

  /** The name is not quoted, as it may be the token itself. */
  private static String token(String variable) {
    String token = System.getenv().getOrDefault(variable, "").strip();
    if (token.isEmpty()) {
      throw new UnusableInput(
          "the variable that --token-env names is not set; give its name, not its value");
    }
    return token;
  }

  private static @Nullable DatabaseUrl witnessUrl(CredentialChoice choice) throws PostgresFailure {
    String fromVariable = System.getenv().getOrDefault(FhirSetUp.URL_VARIABLE, "");
    if (!choice.isMade() && !fromVariable.isEmpty()) {
      return DatabaseUrl.parse(fromVariable);
    }
    if (NO_DATABASE.equals(choice.database()) || (!choice.isMade() && usualFiles().isEmpty())) {
      return null;
    }
    return Credentials.urlIn(
        choice.fileAmong(FhirCommand::usualFiles), FhirSetUp.URL_VARIABLE, "fhir init");
  }

  private static CredentialFiles usualFiles() {
    return new CredentialFiles(StateFolder.of(System.getenv()).resolve("fhir"));
  }
}
