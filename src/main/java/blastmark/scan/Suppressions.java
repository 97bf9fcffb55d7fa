package blastmark.scan;

import blastmark.common.catalog.DeclaredEntry;
import blastmark.common.document.SourceFile;
import blastmark.common.document.StoredFormat;
import blastmark.common.io.Digest;
import blastmark.common.io.Limits;
import blastmark.common.io.UnreadableFile;
import blastmark.common.model.Problem;
import blastmark.scan.model.change.Accept;
import blastmark.scan.model.change.Suppression;
import blastmark.scan.project.Config;
import blastmark.scan.tree.FileTree;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that can make a scan more lenient, as a checkout or its base has it.
 *
 * @param outside the catalog entries from outside the scanned tree: the request's, then a base's
 * @param trusts which of the scanned tree's own catalog entries are in force
 * @param approvalsFile the approvals that the request names, or else those in the usual place
 */
public record Suppressions(
    Config config,
    List<DeclaredEntry> outside,
    Predicate<DeclaredEntry> trusts,
    List<Suppression> approvalsFile) {

  /** Opens a file that the request names, or the YAML files of a folder. */
  public interface NamedFiles {
    List<SourceFile> at(Path path);
  }

  private interface Parser<T> {
    T parse(SourceFile file) throws UnreadableFile;
  }

  /** The checkout's own. A mistake in them is for its author to put right, so it stops the scan. */
  static Suppressions ofCheckout(ScanRequest request, FileTree tree) {
    return read(request, tree, DeclaredEntry::filesAt, true);
  }

  /** A base's. A broken file of the base is ignored. Its catalog entries come from its scan. */
  public static Suppressions ofBase(
      ScanRequest request, @Nullable FileTree tree, NamedFiles named) {
    return read(request, tree, named, false);
  }

  /** Only as much of these as an earlier scan of the same folder declared too. */
  public Suppressions limitedTo(List<Suppression> earlier) {
    Set<String> digests =
        earlier.stream()
            .filter(each -> each.kind() == Suppression.Kind.CATALOG)
            .map(Suppression::terms)
            .collect(Collectors.toSet());
    Predicate<DeclaredEntry> known = entry -> digests.contains(entry.digest());

    return new Suppressions(
        config.limitedTo(earlier),
        outside.stream().filter(known).toList(),
        known.and(trusts),
        approvalsFile);
  }

  public Suppressions withEachAccept(UnaryOperator<Accept> change) {
    return new Suppressions(
        new Config(config.excludes(), config.accepts().stream().map(change).toList()),
        outside,
        trusts,
        approvalsFile);
  }

  public Suppressions withoutAccepts() {
    return new Suppressions(
        new Config(config.excludes(), List.of()), outside, trusts, approvalsFile);
  }

  Suppressions withEntries(List<DeclaredEntry> more) {
    return new Suppressions(
        config, Stream.concat(outside.stream(), more.stream()).toList(), trusts, approvalsFile);
  }

  private static Suppressions read(
      ScanRequest request, @Nullable FileTree tree, NamedFiles named, boolean isCheckout) {
    Stream<SourceFile> configs =
        Stream.concat(files(request.configs, named), file(tree, Config.PATH));
    Stream<Suppression> approvalsFiles =
        request.approvalsFiles.isEmpty()
            ? parsed(file(tree, Suppression.USUAL_APPROVALS), Suppressions::approvals, false)
            : parsed(files(request.approvalsFiles, named), Suppressions::approvals, isCheckout);
    return new Suppressions(
        parsed(configs, Config::read, isCheckout).reduce(Config.NONE, Config::plus),
        parsed(files(request.catalogs, named), DeclaredEntry::read, isCheckout).toList(),
        entry -> isCheckout,
        approvalsFiles.toList());
  }

  private static Stream<SourceFile> file(@Nullable FileTree tree, String path) {
    return tree == null ? Stream.empty() : tree.file(path).stream();
  }

  private static Stream<SourceFile> files(List<Path> paths, NamedFiles named) {
    return paths.stream().flatMap(path -> named.at(path).stream());
  }

  private static <T> Stream<T> parsed(Stream<SourceFile> files, Parser<T> parser, boolean strict) {
    return files.flatMap(
        file -> {
          try {
            return Stream.of(parser.parse(file));
          } catch (UnreadableFile e) {
            Problem problem = e.in(file.path());
            if (strict) {
              throw new StoredFormat.Unreadable(problem.location() + ": " + problem.reason());
            }
            return Stream.empty();
          }
        });
  }

  private static Suppression approvals(SourceFile file) throws UnreadableFile {
    return new Suppression(
        Suppression.Kind.APPROVALS,
        file.path(),
        Digest.of(file.upTo(Limits.TOTAL_BYTES).text().replaceAll("\\s++", "")),
        file.at(1));
  }

  /** An organisation's entries come first, so that a repository's cannot soften them. */
  List<DeclaredEntry> entries(Discoveries found) {
    return Stream.concat(outside.stream(), found.catalogEntries().stream().filter(trusts)).toList();
  }

  /** All that these ask for, with what discovery found in their tree. */
  List<Suppression> declared(Discoveries found) {
    Stream<Suppression> entries =
        Stream.concat(outside.stream(), found.catalogEntries().stream())
            .map(
                e ->
                    new Suppression(
                        Suppression.Kind.CATALOG, e.location().path(), e.digest(), e.location()));

    return Stream.of(config.allowances(), entries, approvalsFile.stream(), found.checks().stream())
        .flatMap(each -> each)
        .toList();
  }
}
