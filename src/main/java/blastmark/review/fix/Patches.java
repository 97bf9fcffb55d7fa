package blastmark.review.fix;

import blastmark.common.edit.LineEdit;
import blastmark.common.edit.Patch;
import blastmark.common.model.Credential;
import blastmark.common.model.Location;
import blastmark.scan.fix.Edit;
import blastmark.scan.fix.SecretLines;
import blastmark.scan.model.Facts;
import blastmark.scan.tree.GitObjects;
import blastmark.scan.tree.git.LocalRepository;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prints a trial's edits as a patch, without those whose hunks would show a secret. */
final class Patches {
  private final Trials trials;
  private final Trial result;
  private final Originals originals;
  private final Map<String, SecretLines> secrets = new HashMap<>();
  private final Map<String, List<Integer>> reportedSecrets;
  private @Nullable List<Edit> shown;

  Patches(Trials trials, Trial result) {
    this.trials = trials;
    this.result = result;
    originals = result.originals();
    // A secret among a server's arguments is reported at the entry's first line.
    Facts facts = trials.original().report().facts();
    reportedSecrets =
        Stream.concat(
                facts.inventory().servers().stream()
                    .flatMap(
                        server ->
                            server.credentials().stream()
                                .filter(it -> !it.location().equals(server.location()))),
                facts.agents().stream().flatMap(agent -> agent.autonomy().savedSecrets().stream()))
            .filter(Credential::plaintext)
            .map(Credential::location)
            .collect(
                Collectors.groupingBy(
                    Location::path, Collectors.mapping(Location::line, Collectors.toList())));
  }

  List<Edit> shown() {
    if (shown == null) {
      shown = fitToShow(result.edits());
    }
    return shown;
  }

  /** Those of the edits that a patch can hold. */
  List<Edit> fitToShow(List<Edit> all) {
    List<Edit> edits = new ArrayList<>(all);
    edits.removeIf(
        edit ->
            edit.changes().stream()
                .anyMatch(
                    it ->
                        secretsIn(it.file())
                            .areNear(result.linesOf(it).first(), result.linesOf(it).last())));
    // A hunk can reach further than its edit, as when a comma moves. So the hunks decide in the
    // end.
    while (true) {
      Map<String, String> unfit = new HashMap<>();
      trials
          .revise(edits, unfit)
          .forEach(
              (path, revision) -> {
                if (revision.edits().stream().anyMatch(edit -> showsSecret(path, edit))) {
                  unfit.put(path, "");
                }
              });
      List<Edit> inUnfitFiles =
          edits.stream().filter(edit -> edit.files().anyMatch(unfit::containsKey)).toList();
      if (inUnfitFiles.isEmpty()) {
        return edits;
      }
      List<Edit> close =
          inUnfitFiles.stream()
              .filter(
                  edit ->
                      edit.changes().stream()
                          .anyMatch(
                              it ->
                                  secretsIn(it.file())
                                      .areNear(
                                          result.linesOf(it).first() - 2,
                                          result.linesOf(it).last() + 2)))
              .toList();
      Set<String> ids =
          (close.isEmpty() ? inUnfitFiles : close)
              .stream().map(Edit::id).collect(Collectors.toSet());
      edits.removeIf(edit -> ids.contains(edit.id()));
    }
  }

  private boolean showsSecret(String path, LineEdit edit) {
    return secretsIn(path).areNear(edit.line(), edit.line() + edit.removed().size() - 1)
        || edit.added().stream().anyMatch(SecretLines::looksSecret);
  }

  private SecretLines secretsIn(String path) {
    return secrets.computeIfAbsent(
        path,
        first ->
            new SecretLines(
                originals.document(path), reportedSecrets.getOrDefault(path, List.of())));
  }

  /** Paths start at the top of the git repository, as git needs. */
  String of(List<Edit> edits) {
    String prefix = folderInRepository();
    StringBuilder patch = new StringBuilder();
    trials
        .revise(edits, new HashMap<>())
        .forEach(
            (path, revision) ->
                patch.append(
                    Patch.of(
                        prefix.isEmpty() ? path : prefix + "/" + path,
                        originals.isMissing(path),
                        originals.document(path).lines(),
                        revision.edits())));
    return patch.toString();
  }

  private String folderInRepository() {
    try {
      return LocalRepository.around(originals.root())
          .map(repository -> repository.pathOf(originals.root()))
          .orElse("");
    } catch (GitObjects.Unavailable notARepository) {
      return "";
    }
  }
}
