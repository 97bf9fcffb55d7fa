package blastmark.probe;

import blastmark.probe.core.CorePack;
import blastmark.probe.custom.CustomPack;
import blastmark.probe.db.DbPack;
import blastmark.probe.effects.EffectsPack;
import blastmark.probe.exec.ExecPack;
import blastmark.probe.fs.FsPack;
import blastmark.probe.git.GitPack;
import blastmark.probe.http.HttpPack;
import blastmark.probe.net.NetPack;
import blastmark.probe.oauth.OauthPack;
import blastmark.probe.scope.ScopePack;
import blastmark.probe.sqlguard.SqlGuardPack;
import blastmark.probe.sqlite.SqlitePack;
import blastmark.probe.upstream.UpstreamPack;
import java.util.ArrayList;
import java.util.List;

/** Every pack, in the order in which they run and are listed. */
public final class Packs {
  private Packs() {}

  public static List<Pack> all() {
    List<Pack> packs = new ArrayList<>();
    packs.add(new CorePack());
    packs.add(new DbPack());
    packs.add(new SqlitePack());

    packs.add(new FsPack());
    packs.add(new NetPack());
    packs.add(new GitPack());
    packs.add(new ExecPack());

    packs.add(new HttpPack());

    packs.add(new EffectsPack());
    packs.add(new CustomPack());

    packs.add(new ScopePack());
    packs.add(new SqlGuardPack());

    packs.add(new UpstreamPack());
    packs.add(new OauthPack());

    return List.copyOf(packs);
  }

  static List<Role> roles() {
    return all().stream().flatMap(pack -> pack.roles().stream()).distinct().toList();
  }
}
