package blastmark.scan.project;

import blastmark.common.catalog.Catalog;
import blastmark.common.catalog.DeclaredDependency;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.common.model.PackageRef;
import blastmark.scan.discovery.FileReader;
import blastmark.scan.discovery.ReadContext;
import blastmark.scan.model.ThirdParty;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Collects each {@code pyproject.toml}, to be read once the catalog is known. TOML is slow to
 * parse, and few of these files even mention a package that the catalog has.
 */
public final class PythonProjects implements FileReader<SourceFile> {
  /** Searching this many characters takes as long as parsing one. */
  private static final int SEARCHED_PER_PARSED = 10;

  @Override
  public List<String> names() {
    return List.of("pyproject.toml");
  }

  @Override
  public boolean claims(String path) {
    return FileReader.super.claims(path) && !ThirdParty.owns(path);
  }

  @Override
  public void read(SourceFile file, ReadContext context, Consumer<SourceFile> found) {
    found.accept(file);
  }

  /** The dependencies of those files that may have one which the catalog knows. */
  public static List<DeclaredDependency> dependencies(
      List<SourceFile> files, Catalog catalog, ReadContext context) {
    Map<String, Boolean> answers = new HashMap<>();
    Predicate<String> isKnown =
        word -> answers.computeIfAbsent(word, any -> namesAPackage(word, catalog));
    List<DeclaredDependency> found = new ArrayList<>();
    for (SourceFile listed : files) {
      SourceFile file = listed.countedIn(context.budget());
      try {
        if (mayMention(file, isKnown, context)) {
          new PythonManifestReader().read(file, context, found::add);
        }
      } catch (UnreadableFile e) {
        context.reportFault(file, e);
      }
    }
    return found;
  }

  private static boolean mayMention(SourceFile file, Predicate<String> isKnown, ReadContext context)
      throws UnreadableFile {
    String text;
    try {
      text = file.text();
    } catch (UnreadableFile leftToTheReader) {
      return true;
    }
    context.spend(Work.TOML_CHARACTER, text.length() / SEARCHED_PER_PARSED);
    // An escape could spell any name.
    if (text.contains("\\")) {
      return true;
    }
    int start = 0;
    for (int at = 0; at <= text.length(); at++) {
      if (at == text.length() || !isPartOfAName(text.charAt(at))) {
        if (start < at && isKnown.test(text.substring(start, at))) {
          return true;
        }
        start = at + 1;
      }
    }
    return false;
  }

  private static boolean isPartOfAName(char c) {
    return Character.isLetterOrDigit(c) || c == '-' || c == '_' || c == '.';
  }

  /** A dot may be part of a name, or join keys, as in {@code dependencies.stripe.version}. */
  private static boolean namesAPackage(String word, Catalog catalog) {
    Predicate<String> has =
        name -> catalog.mayHave(new PackageRef(PackageRef.Ecosystem.PYPI, name, null));
    return has.test(word) || (word.contains(".") && Arrays.stream(word.split("\\.")).anyMatch(has));
  }
}
