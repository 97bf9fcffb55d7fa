package blastmark.cli.connector;

import blastmark.common.io.ExitCode;
import blastmark.common.pg.PostgresFailure;
import blastmark.common.policy.Policy;
import blastmark.common.sql.SqlMode;
import blastmark.connector.Connector;
import blastmark.connector.db.Credentials;
import blastmark.connector.ledger.ActionLedger;
import blastmark.connector.serve.DbServer;
import blastmark.connector.setup.Check;
import blastmark.connector.setup.Init;
import blastmark.connector.setup.Removal;
import blastmark.wrap.StateFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "db",
    description = "Sets up and runs the Postgres connector, which witnesses each write.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  blastmark db init --table public.orders",
      "  blastmark db serve --policy policy.yaml"
    })
public final class DbCommand {
  @Spec CommandSpec spec;

  @Command(
      name = "init",
      description =
          "Makes the roles, the publication and the action table. Run it again for new tables, and after an upgrade.",
      sortOptions = false,
      footerHeading = "%nExamples:%n",
      footer = {
        "  blastmark db init --table public.orders --table public.order_items",
        "  blastmark db init --schema public --print > setup.sql",
        "  blastmark db init --login ben",
        "  blastmark db init --rotate-passwords"
      })
  int init(
      @Mixin AdminOptions admin,
      @Option(
              names = "--table",
              paramLabel = "NAME",
              description = "A table that the agent may change. Repeatable.")
          @Nullable List<String> tables,
      @Option(
              names = "--schema",
              paramLabel = "NAME",
              description = "Every table now in this schema. Repeatable.")
          @Nullable List<String> schemas,
      @Option(names = "--print", description = "Only show the SQL, which holds no password.")
          boolean print,
      @Option(names = "--rotate-passwords", description = "Give both roles new passwords.")
          boolean rotate,
      @Option(
              names = "--credentials",
              paramLabel = "FILE",
              description = "Where new passwords go (default: a file in the state folder).")
          @Nullable Path file,
      @Option(
              names = "--login",
              paramLabel = "NAME",
              description = "Give one more person a pair of roles, with passwords of their own.")
          @Nullable String login,
      @Mixin LedgerOptions where,
      @Option(
              names = "--force",
              description =
                  "Drop an older set-up's slot even if it holds actions that the ledger lacks.")
          boolean force)
      throws PostgresFailure {
    Init.Request request =
        new Init.Request(
            Objects.requireNonNullElse(tables, List.of()),
            Objects.requireNonNullElse(schemas, List.of()),
            login,
            rotate,
            force,
            installation -> file != null ? file : RoleOptions.usualFiles().of(installation.stem()),
            where.folderIfAny());
    if (print) {
      spec.commandLine().getOut().print(Init.script(admin.url(), request));
      return ExitCode.DONE;
    }
    return Streams.show(spec, Init.apply(admin.url(), request));
  }

  @Command(
      name = "check",
      description =
          "Reports the set-up, the triggers and cascading keys on watched tables, and any slot.",
      footerHeading = "%nExample:%n",
      footer = "  blastmark db check --postgres-dsn-env ADMIN_URL")
  int check(@Mixin AdminOptions admin) throws PostgresFailure {
    return Streams.show(spec, Check.of(admin.url()));
  }

  @Command(
      name = "remove",
      description = "Puts the database back as it was. The ledger stays.",
      footerHeading = "%nExample:%n",
      footer = "  blastmark db remove --postgres-dsn-env ADMIN_URL")
  int remove(
      @Mixin AdminOptions admin,
      @Option(
              names = "--login",
              paramLabel = "NAME",
              description = "Remove only this person's roles.")
          @Nullable String login,
      @Mixin LedgerOptions where,
      @Option(names = "--force", description = "Even if some actions are not settled yet.")
          boolean force)
      throws PostgresFailure {
    return Streams.show(
        spec,
        login != null
            ? Removal.dropLogin(admin.url(), login)
            : Removal.apply(
                admin.url(),
                force,
                where.folderIfAny(),
                gone -> RoleOptions.usualFiles().forget(gone.stem())));
  }

  @Command(
      name = "serve",
      description = "Runs the connector, as an MCP server on standard input and output.",
      sortOptions = false,
      footerHeading = "%nExample:%n",
      footer = "  blastmark db serve --policy policy.yaml")
  void serve(
      @Option(
              names = "--policy",
              required = true,
              paramLabel = "FILE",
              description = "The policy, with a SQL mode of read-only or dml-only.")
          Path policyFile,
      @Mixin RoleOptions roles,
      @Mixin LedgerOptions where)
      throws PostgresFailure {
    Policy policy = DbServer.policy(policyFile);
    Credentials credentials = roles.credentials();
    try (ActionLedger ledger = where.open();
        Connector connector =
            Connector.open(credentials, ledger, policy.connector().allowsUnwitnessed())) {
      if (policy.sqlMode() == SqlMode.DML_ONLY) {
        connector.prepareToWrite();
      }
      Consumer<String> notices = Streams.notices(spec);
      connector.installation().upgradeNotice().ifPresent(notices);
      StateFolder state = StateFolder.of(System.getenv());
      Streams.serve(
          (in, out, version) ->
              DbServer.serve(policy, connector, state, in, out, version, notices));
    }
  }
}
