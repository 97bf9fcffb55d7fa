package blastmark.scan.aws;

import blastmark.common.io.UnreadableFile;
import blastmark.common.model.Problem;
import blastmark.scan.model.cloud.Account;
import blastmark.scan.model.cloud.Identity;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Works out from an IAM export what each of its users and roles can do. */
public final class Iam {
  private record Member(Principal principal, Powers own, RoleGraph.Hops hops) {}

  private Iam() {}

  /** Reads and evaluates an export on disk; {@code path} is what reports call it. */
  public static Account read(String path, Path file) throws UnreadableFile {
    if (Files.isDirectory(file)) {
      throw new UnreadableFile(1, "it is a folder, not a file");
    }
    try (InputStream bytes = Files.newInputStream(file)) {
      return evaluate(ExportReader.read(path, bytes));
    } catch (NoSuchFileException e) {
      throw new UnreadableFile(1, "no such file");
    } catch (AccessDeniedException e) {
      throw new UnreadableFile(1, "permission denied");
    } catch (IOException e) {
      throw new UnreadableFile(1, "it could not be read");
    }
  }

  static Account evaluate(Export export) {
    List<Problem> problems = new ArrayList<>(export.problems());
    RoleGraph graph = new RoleGraph(export.principals());
    List<Member> members = new ArrayList<>();
    for (Principal principal : export.principals()) {
      Attachments attachments = new Attachments(export, principal);
      problems.addAll(attachments.problems());
      Permissions permissions = attachments.permissions();
      members.add(
          new Member(
              principal,
              OwnPowers.of(principal, permissions, attachments.complete()),
              graph.from(principal, permissions)));
    }
    List<Identity> identities = identities(members);
    problems.sort(Comparator.comparing(Problem::location));
    return new Account(export.path(), identities, List.copyOf(problems));
  }

  private static List<Identity> identities(List<Member> members) {
    Map<String, Powers> powers = new HashMap<>();
    members.forEach(member -> powers.put(member.principal().arn(), member.own()));
    // A grant only ever gives way to a stronger or a nearer one, so this ends.
    for (boolean grew = true; grew; ) {
      Map<String, Powers> further = oneHopFurther(members, powers);
      grew = !further.equals(powers);
      powers.putAll(further);
    }
    return members.stream()
        .map(
            member ->
                identity(
                    member.principal(),
                    powers.getOrDefault(member.principal().arn(), member.own())))
        .sorted(
            Comparator.comparingInt((Identity identity) -> -identity.score())
                .thenComparing(Identity::arn))
        .toList();
  }

  private static Map<String, Powers> oneHopFurther(
      List<Member> members, Map<String, Powers> powers) {
    IdentityHashMap<List<RoleGraph.Hop>, Powers> byHops = new IdentityHashMap<>();
    Map<String, Powers> further = new HashMap<>();
    for (Member member : members) {
      Powers combined =
          powers
              .getOrDefault(member.principal().arn(), member.own())
              .plus(powersThrough(member.hops().own(), powers));
      for (List<RoleGraph.Hop> shared : member.hops().shared()) {
        combined =
            combined.plus(byHops.computeIfAbsent(shared, hops -> powersThrough(hops, powers)));
      }
      further.put(member.principal().arn(), combined);
    }
    return further;
  }

  private static Powers powersThrough(List<RoleGraph.Hop> hops, Map<String, Powers> powers) {
    return hops.stream()
        .map(
            hop ->
                powers
                    .getOrDefault(hop.role().arn(), Powers.NONE)
                    .through(hop.role().name(), hop.conditional()))
        .reduce(Powers.NONE, Powers::plus);
  }

  private static Identity identity(Principal principal, Powers powers) {
    return new Identity(
        principal.kind(),
        principal.name(),
        principal.arn(),
        List.copyOf(powers.grants().values()),
        powers.writes(),
        powers.complete());
  }
}
