package blastmark.review.baseline;

import blastmark.common.document.SourceFile;
import blastmark.common.io.Digest;
import blastmark.common.io.Limits;
import blastmark.common.io.UnreadableFile;
import blastmark.common.model.Location;
import blastmark.review.diff.ReachDiff;
import blastmark.scan.model.change.CheckStep;
import blastmark.scan.model.change.Suppression;
import blastmark.scan.project.CheckStepReader;
import blastmark.scan.project.WeakerCheck;
import blastmark.scan.tree.DiskTree;
import blastmark.scan.tree.Exclusions;
import blastmark.scan.tree.FileTree;
import blastmark.scan.tree.GitObjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The workflow steps and the saved report that set the check up. They are read from the top of the
 * repository, since a step's own folder and excludes could otherwise hide an edit to that step.
 */
public record CheckSetUp(Base base, @Nullable Path savedReport) {
  private static final String WORKFLOWS = ".github/workflows";

  /** The saved report is read from the commits, since an earlier step may overwrite it on disk. */
  ReachDiff.SetUp since(Base.Commit commit, List<Suppression> asIfInBase) {
    return new ReachDiff.SetUp(
        Stream.concat(report(commit).stream(), asIfInBase.stream()).toList(),
        Optional.ofNullable(base.head()).flatMap(this::report).stream().toList(),
        weakerThan(commit));
  }

  /** The steps that the checkout weakens. None is known if the base cannot be read. */
  public static List<WeakerCheck> weakerChecks(Base base) {
    try {
      return new CheckSetUp(base, null).weakerThan(base.commit().get());
    } catch (GitObjects.Unavailable reportedByTheScan) {
      return List.of();
    }
  }

  /** Whether the checkout adds the repository's first Blastmark step, to one of these workflows. */
  boolean isNewSince(Base.Commit commit, Predicate<String> isRunning) {
    return checksOnDisk().anyMatch(step -> isRunning.test(step.location().path()))
        && checks(commit.tree(WORKFLOWS)).findAny().isEmpty();
  }

  private List<WeakerCheck> weakerThan(Base.Commit commit) {
    return WeakerCheck.between(checks(commit.tree(WORKFLOWS)).toList(), checksOnDisk().toList());
  }

  private Stream<CheckStep> checksOnDisk() {
    Path folder = base.root().resolve(WORKFLOWS);
    try {
      return Files.isDirectory(folder) && !base.isBehindLink(WORKFLOWS)
          ? checks(new DiskTree(folder, new Exclusions(List.of()), Limits.FILES_WALKED))
          : Stream.empty();
    } catch (IOException countsAsRemoved) {
      return Stream.empty();
    }
  }

  private static Stream<CheckStep> checks(FileTree workflows) {
    return Base.yamlIn(workflows, name -> WORKFLOWS + "/" + name).stream()
        .flatMap(file -> CheckStepReader.stepsIn(file).stream());
  }

  /** What is committed at the report's path, or the link that leads there. */
  private Optional<Suppression> report(Base.Commit commit) {
    String name =
        Optional.ofNullable(savedReport)
            .filter(base::isAuthorControlled)
            .flatMap(base::inside)
            .orElse("");
    return name.isEmpty()
        ? Optional.empty()
        : commit
            .tree("")
            .file(name)
            .or(() -> commit.tree("").file(firstLink(name)))
            .map(
                file ->
                    new Suppression(
                        Suppression.Kind.BASE_REPORT, name, digest(file), new Location(name, 1)));
  }

  private String firstLink(String name) {
    int slash = name.lastIndexOf('/');
    return slash > 0 && base.isBehindLink(name.substring(0, slash))
        ? firstLink(name.substring(0, slash))
        : name;
  }

  private static String digest(SourceFile file) {
    try {
      return Digest.of(file.text().replaceAll("\\s++", ""));
    } catch (UnreadableFile e) {
      return "unreadable";
    }
  }
}
