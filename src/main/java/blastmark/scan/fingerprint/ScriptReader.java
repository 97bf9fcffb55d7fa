package blastmark.scan.fingerprint;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import blastmark.common.document.SourceFile;
import blastmark.common.io.Budget;
import blastmark.common.io.Digest;
import blastmark.common.io.Limits;
import blastmark.common.io.Text;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.scan.code.Folders;
import blastmark.scan.code.Imports;
import blastmark.scan.fingerprint.Calls.Evidence;
import blastmark.scan.fingerprint.ScriptFiles.Found;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Hashes one script, and finds what it starts and imports. Threads share this. */
final class ScriptReader {
  /** Reading a text as shell commands takes about this many times as long as hashing it. */
  private static final int PARSING_COST = 30;

  /** The same, for finding what it imports and starts. */
  private static final int IMPORTS_COST = 10;

  private static final char INVALID_BYTE = '\uFFFD';

  /** The end of {@code a.rb}. No interpreter's rule tells whether such a file is run. */
  private static final Pattern ALWAYS_RUN = Pattern.compile("\\.(?:rb|p[lm]|php|lua|ps1|cmd|bat)$");

  /** The end of {@code a.ps1}. */
  private static final Pattern WINDOWS_SCRIPT = Pattern.compile("\\.(?:ps1|cmd|bat)$");

  /** The number in {@code "1.2.3"}, {@code >2.0-SNAPSHOT<} or {@code "a:b:1.0"}; no address. */
  private static final Pattern VERSION =
      Pattern.compile("(?<=[\"'>:^~=])\\d++(?:\\.\\d++){1,2}+(?:-SNAPSHOT)?(?=[\"'<])");

  private record Parsed(Calls calls, Imports imports) {}

  private final Budget budget;
  private final Map<List<Object>, Parsed> parsed = new ConcurrentHashMap<>();

  ScriptReader(Budget budget) {
    this.budget = budget;
  }

  Found manifest(SourceFile file, String written) throws UnreadableFile {
    String text = VERSION.matcher(written.replace("\r\n", "\n")).replaceAll("0");
    return new Found(file.path(), Digest.of(text), Calls.NONE, "", Imports.NONE);
  }

  /** Null for a file that is not shown to be code. */
  @Nullable Found script(SourceFile file, Evidence evidence, boolean isRun) throws UnreadableFile {
    byte[] bytes;
    try {
      bytes = file.content().read(Limits.FILE_BYTES);
    } catch (UnreadableFile e) {
      if (evidence != Evidence.NONE && e.isTooLarge()) {
        throw new UnreadableFile(1, "it starts a program " + e.getMessage());
      }
      budget.check();
      // Without an extension, it is most likely a folder.
      return evidence == Evidence.EXTENSION
          ? new Found(file.path(), "unreadable", Calls.NONE, "", Imports.NONE)
          : null;
    }
    budget.spendBytes(bytes.length);
    String code = textOf(bytes);
    boolean hasShebang = code.startsWith("#!");
    if (evidence == Evidence.NONE && !hasShebang) {
      return null;
    }
    budget.spend(Work.SCRIPT_CHARACTER, bytes.length);
    // Decoding makes all invalid bytes alike, and a compiled program has many.
    String digest =
        Digest.of(
            code.isEmpty() || code.indexOf(INVALID_BYTE) >= 0
                ? new String(bytes, ISO_8859_1).replace("\r\n", "\n")
                : code.replace("\r\n", "\n"));
    String folder = Folders.folderOf(file.path());
    boolean isCompiled = evidence == Evidence.POSITION && !hasShebang && code.indexOf('\0') >= 0;
    boolean isShell = file.name().endsWith("sh") || evidence != Evidence.EXTENSION;
    boolean isFollowed = isRun || hasShebang || isShell || ALWAYS_RUN.matcher(file.name()).find();
    if (isCompiled || !isFollowed) {
      // Nothing is known of what it does with the files that it is given.
      Reads reads = new Reads(List.of(), Set.of(), isCompiled);
      return new Found(file.path(), digest, Calls.NONE.reading(reads), folder, Imports.NONE);
    }
    Parsed found = parsed(file, code, digest, isShell);
    return new Found(file.path(), digest, found.calls(), folder, found.imports());
  }

  /** A text is parsed once, in however many ways it is named and however many copies it has. */
  private synchronized Parsed parsed(SourceFile file, String code, String digest, boolean isShell)
      throws UnreadableFile {
    List<Object> key = List.of(file.name(), digest, isShell);
    Parsed known = parsed.get(key);
    if (known != null) {
      return known;
    }
    Imports imports = Imports.in(file.name(), code);
    Calls calls;
    if (isShell && imports.language() == Imports.Language.OTHER) {
      budget.spend(Work.SCRIPT_CHARACTER, (long) PARSING_COST * code.length());
      calls = Calls.in(code.replace("\r\n", "\n"));
    } else if (WINDOWS_SCRIPT.matcher(file.name()).find()) {
      budget.spend(Work.SCRIPT_CHARACTER, (long) IMPORTS_COST * code.length());
      calls = Calls.inPlainLines(code.replace("%~dp0", "./"));
    } else {
      budget.spend(Work.SCRIPT_CHARACTER, (long) IMPORTS_COST * code.length());
      calls = StartedPrograms.in(code, imports);
    }
    Parsed result = new Parsed(calls, imports);
    parsed.put(key, result);
    return result;
  }

  private static String textOf(byte[] bytes) {
    try {
      return Text.of(bytes);
    } catch (UnreadableFile notText) {
      return "";
    }
  }

  Found hashed(ComposeServices.Part part) throws UnreadableFile {
    Found command = hashed(part.name(), part.command());
    String digest = Digest.of(part.text().replace("\r\n", "\n"));
    return new Found(part.name(), digest, command.calls(), part.folder(), Imports.NONE);
  }

  Found hashed(String name, String code) throws UnreadableFile {
    budget.spend(Work.SCRIPT_CHARACTER, (long) code.length() * PARSING_COST);
    String text = code.replace("\r\n", "\n");
    return new Found(
        name,
        Digest.of(text),
        Calls.in(text),
        Folders.folderOf(name.split("#", 2)[0]),
        Imports.NONE);
  }
}
