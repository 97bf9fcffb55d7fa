package blastmark.connector.model;

import blastmark.common.model.Labelled;
import com.fasterxml.jackson.annotation.JsonInclude;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one record of the ledger says. */
public sealed interface Entry {
  /** An action has at most one record of each kind. */
  @RegisterForReflection
  enum Kind implements Labelled {
    INTENT,
    UNDO,
    PROVISIONAL,
    UNKNOWN,
    OUTCOME,
    PRUNED,
    ENCRYPTED
  }

  Kind kind();

  /**
   * A transaction that is about to commit. Its detail is a {@link Plan}.
   *
   * @param installation the id that {@code db init} gave the database
   * @param xid the transaction's 64-bit id
   * @param statement what was asked, with no values in it
   * @param claimedRows the count that the server gave, if it gave one
   * @param unwatched tables outside the publication that the transaction opened for writing
   * @param heldDdl it had a lock that only DDL, TRUNCATE or LOCK takes
   * @param undo present if the action takes another back
   * @param tables those in which it changed rows; null in version 1
   * @param actor null in version 1
   * @param method how a FHIR write is witnessed, such as {@code l2.fhir.hapi.8}; null for SQL
   */
  @RegisterForReflection
  record Intent(
      String installation,
      String database,
      long xid,
      long pid,
      String statement,
      @Nullable Long claimedRows,
      ActionLimits terms,
      List<String> unwatched,
      boolean heldDdl,
      @Nullable Undo undo,
      @Nullable List<String> tables,
      @Nullable Actor actor,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String method)
      implements Entry {
    /** Stands for the set-up in each FHIR write, as {@code fhir init} gives a database no id. */
    public static final String FHIR = "fhir";

    /** A request that is about to be sent. Its tables are the types of its resources. */
    public static Intent ofFhir(
        String server,
        String statement,
        long maxRows,
        List<String> types,
        Actor actor,
        String method) {
      return new Intent(
          FHIR,
          server,
          0,
          ProcessHandle.current().pid(),
          statement,
          null,
          new ActionLimits(maxRows, false, List.of()),
          List.of(),
          false,
          null,
          types,
          actor,
          method);
    }

    @Override
    public Kind kind() {
      return undo == null ? Kind.INTENT : Kind.UNDO;
    }
  }

  /**
   * Who is behind an action.
   *
   * @param client the name and version that the MCP client gave itself; null if it gave none
   * @param account the operating system's account that the connector ran under
   * @param approver null if the policy allowed it without asking anyone
   */
  @RegisterForReflection
  record Actor(@Nullable String client, String account, @Nullable String approver) {
    public static Actor ofThisAccount(@Nullable String client, @Nullable String approver) {
      return new Actor(client, System.getProperty("user.name", ""), approver);
    }

    /** Only this account can answer a question. {@code how} is null if nobody was asked. */
    public Actor approved(@Nullable String how) {
      return how == null ? this : new Actor(client, account, account + ", " + how);
    }
  }

  /**
   * Who takes which action back.
   *
   * @param reason why triggers were allowed, if they were
   */
  @RegisterForReflection
  record Undo(String of, List<String> signers, @Nullable String reason) {}

  /** What the agent was told of a committed action that the log had not yet shown. */
  @RegisterForReflection
  record Provisional(Verdict verdict) implements Entry {
    @Override
    public Kind kind() {
      return Kind.PROVISIONAL;
    }
  }

  /** Nobody saw whether the transaction committed. */
  @RegisterForReflection
  record Unknown(String reason) implements Entry {
    @Override
    public Kind kind() {
      return Kind.UNKNOWN;
    }
  }

  /**
   * How an action ended. Its detail is an {@link Evidence}.
   *
   * @param verdict null if it did not commit
   * @param observed null unless the log showed the transaction
   */
  @RegisterForReflection
  record Outcome(boolean committed, @Nullable Verdict verdict, @Nullable Observed observed)
      implements Entry {
    public static Outcome aborted() {
      return new Outcome(false, null, null);
    }

    @Override
    public Kind kind() {
      return Kind.OUTCOME;
    }
  }

  /** The details of records from before an instant were removed. */
  @RegisterForReflection
  record Pruned(String before) implements Entry {
    @Override
    public Kind kind() {
      return Kind.PRUNED;
    }
  }

  /**
   * The values of version 1 records were encrypted. Those records hold digests of the clear values,
   * which only the key's holder can check now.
   *
   * @param digests the SHA-256 of what is stored now, by record number
   */
  @RegisterForReflection
  record Encrypted(Map<String, String> digests) implements Entry {
    @Override
    public Kind kind() {
      return Kind.ENCRYPTED;
    }
  }
}
