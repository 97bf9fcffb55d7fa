package blastmark.probe;

import blastmark.probe.core.CorePack;
import java.util.ArrayList;
import java.util.List;

/** Every pack, in the order in which they run and are listed. */
public final class Packs {
  private Packs() {}

  public static List<Pack> all() {
    List<Pack> packs = new ArrayList<>();
    packs.add(new CorePack());
    // db, sqlite

    // fs, net, git, exec

    // http

    // effects, custom

    // scope, sql-guard

    // upstream, oauth

    return List.copyOf(packs);
  }

  static List<Role> roles() {
    return all().stream().flatMap(pack -> pack.roles().stream()).distinct().toList();
  }
}
