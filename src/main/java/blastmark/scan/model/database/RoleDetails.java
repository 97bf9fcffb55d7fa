package blastmark.scan.model.database;

import java.util.List;
import java.util.Map;

/**
 * What a role can do beside the operations on each table. What an extension owns is left out,
 * except for its credentials, its privileged routines, and tables whose grants were changed.
 *
 * @param powers each with its route, which is empty if the role has the power itself
 * @param createsIn the schemas that it can create objects in, each with its route
 * @param definerRoutines the signatures of the SECURITY DEFINER routines that it can run
 * @param furtherWrites those that no plain statement makes
 * @param readOnlyByDefault whether its sessions start with default_transaction_read_only on
 * @param losses by the rank of their tables, highest first
 * @param otherDatabases those on the same server that it can drop, each with its route
 */
public record RoleDetails(
    Map<Power, String> powers,
    Map<String, String> createsIn,
    List<String> definerRoutines,
    List<FurtherWrite> furtherWrites,
    boolean readOnlyByDefault,
    List<RowLoss> losses,
    List<CredentialColumn> credentials,
    Map<String, String> otherDatabases,
    List<OtherPower> otherPowers) {
  public static final RoleDetails NONE =
      new RoleDetails(
          Map.of(), Map.of(), List.of(), List.of(), false, List.of(), List.of(), Map.of(),
          List.of());

  /** The writes that one of its roles must prepare for another, each with its route. */
  public List<String> preparedWrites() {
    return furtherWrites.stream()
        .filter(FurtherWrite::prepared)
        .map(write -> write.operation() + " on " + write.table() + " via " + write.route())
        .toList();
  }

  public List<OtherPower> otherPowers(OtherPower.Kind kind) {
    return otherPowers.stream().filter(power -> power.kind() == kind).toList();
  }

  public boolean has(Power power) {
    return powers.containsKey(power);
  }
}
