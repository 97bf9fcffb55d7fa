package blastmark.common.document;

import blastmark.common.io.Budget;
import blastmark.common.io.DiskFiles;
import blastmark.common.io.Limits;
import blastmark.common.io.Text;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.common.model.Location;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** One file, read on first use and parsed at most once. Threads may share its text and its TOML. */
public final class SourceFile {
  public static final String NOT_TEXT = "not text: save it as UTF-8";

  /** Where the bytes come from. */
  public interface Content {
    byte[] read() throws UnreadableFile;
  }

  /** As {@link Content}, when the caller chooses the size limit. */
  public interface SizedContent {
    byte[] read(int maxBytes) throws UnreadableFile;
  }

  private final String path;
  private final SizedContent content;
  private Budget budget = new Budget();
  private @Nullable String text;
  private final Parsed<Json> json = new Parsed<>();
  private final Parsed<Node> toml = new Parsed<>();
  private final Parsed<Node> yaml = new Parsed<>();

  public SourceFile(String path, Content content) {
    this(path, ownLimit -> content.read());
  }

  private SourceFile(String path, SizedContent content) {
    this.path = path;
    this.content = content;
  }

  public static SourceFile inTree(String path, SizedContent content) {
    return new SourceFile(path, content);
  }

  /** A file on disk that the user named, or one of the user's own. Links are followed. */
  public static SourceFile onDisk(String path, Path file, int maxBytes) {
    return new SourceFile(path, () -> DiskFiles.read(file, maxBytes));
  }

  public static SourceFile onDisk(Path file) {
    return inTree(file.toString(), maxBytes -> DiskFiles.read(file, maxBytes));
  }

  /** An unread copy with this limit on its size, in place of the usual one. */
  public SourceFile upTo(int maxBytes) {
    return new SourceFile(path, () -> content.read(maxBytes));
  }

  /** The bytes, uncounted, for a tree that wraps another's files. */
  public SizedContent content() {
    return content;
  }

  /** The same content under another path. */
  public SourceFile shownAs(String other) {
    return new SourceFile(other, content);
  }

  /** An unread copy that spends this budget. Dropping the copy frees what it parsed. */
  public SourceFile countedIn(Budget totals) {
    SourceFile copy = shownAs(path);
    copy.budget = totals;
    return copy;
  }

  /** The path as reports show it: see {@link Location}. */
  public String path() {
    return path;
  }

  public String name() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  public boolean inRepository() {
    return at(1).inRepository();
  }

  public Location at(int line) {
    return new Location(path, line);
  }

  public Location at(Node node) {
    return at(node.line());
  }

  /** See {@link Text#of}. */
  public synchronized String text() throws UnreadableFile {
    if (text == null) {
      String decoded = code(Limits.FILE_BYTES);
      if (decoded.indexOf('\0') >= 0) {
        throw new UnreadableFile(1, NOT_TEXT);
      }
      text = decoded;
    }
    return text;
  }

  /** As {@link #text}, for a script, which runs even with a NUL in it. Each call reads anew. */
  public String code(int maxBytes) throws UnreadableFile {
    return Text.of(bytes(maxBytes));
  }

  /** For a file that Blastmark acts on: see {@link Text#strictly}. */
  public String strictText() throws UnreadableFile {
    return Text.strictly(bytes(Limits.FILE_BYTES));
  }

  private byte[] bytes(int maxBytes) throws UnreadableFile {
    budget.check();
    byte[] bytes = content.read(maxBytes);
    budget.spendBytes(bytes.length);
    return bytes;
  }

  public Json json() throws UnreadableFile {
    return json.get(() -> Json.parse(text(), budget));
  }

  public synchronized Node toml() throws UnreadableFile {
    return toml.get(this::parseToml);
  }

  private Node parseToml() throws UnreadableFile {
    // The parser needs hundreds of times a text's size in memory, so a large one counts extra.
    long length = text().length();
    budget.spend(Work.TOML_CHARACTER, length + length * length / Limits.MIB);
    long values = Toml.mostValuesIn(text());
    budget.spend(Work.TOML_PUNCTUATION, values + Math.min(2 * values, values * values / 10_000));
    return Toml.parse(text());
  }

  /** For a Markdown file, which a client loads even with a NUL in it. Each call reads anew. */
  public FrontMatter frontMatter() throws UnreadableFile {
    return FrontMatter.split(code(Limits.FILE_BYTES), budget);
  }

  public Node yaml() throws UnreadableFile {
    return yaml.get(() -> Yaml.parse(text(), budget));
  }
}
