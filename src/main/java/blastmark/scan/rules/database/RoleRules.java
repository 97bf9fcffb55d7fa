package blastmark.scan.rules.database;

import blastmark.scan.rules.Rule;
import java.util.List;

/** The rules about the checked role, in the order of the manual. */
public final class RoleRules {
  private RoleRules() {}

  public static List<Rule> all() {
    return List.of(
        new RoleSuperuser(),
        new RoleBypassrls(),
        new RoleServerAccess(),
        new RoleCanEmptySensitiveTable(),
        new RoleCanEmptyTable(),
        new RoleReplication(),
        new RoleCreaterole(),
        new RoleCreatedb(),
        new RoleCanChangeSchema(),
        new RoleCanOverwriteSensitiveTable(),
        new RoleCanOverwriteTable(),
        new RoleCanDropOtherDatabase(),
        new RoleCanReadCredentials(),
        new SecurityDefinerExecutable(),
        new RolePowerNotJudged(),
        new RoleCanCombineRoles(),
        new ReadOnlyDefaultOnly(),
        new NoPrimaryKeyOnWritableTable(),
        new WalLevelNotLogical());
  }
}
