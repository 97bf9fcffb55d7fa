package blastmark.scan.tree;

import blastmark.common.document.SourceFile;
import blastmark.common.io.DiskFiles;
import blastmark.common.io.FileNames;
import blastmark.common.io.Limits;
import blastmark.common.io.UnreadableFile;
import blastmark.common.text.Glob;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The user's own files, outside the scanned folder. */
public final class UserFiles {
  private UserFiles() {}

  /** The files at {@code ~/…} or an absolute path, whose last name may be a glob. */
  public static List<SourceFile> matching(Path home, String pattern) throws UnreadableFile {
    int slash = pattern.lastIndexOf('/');
    String shown = pattern.substring(0, slash + 1);
    String name = pattern.substring(slash + 1);
    Path folder = shown.startsWith("~/") ? home.resolve(shown.substring(2)) : Path.of(shown);
    List<Path> files = new ArrayList<>();
    if (!name.contains("*")) {
      Path file = folder.resolve(name);
      if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        files.add(file);
      }
    } else if (Files.isDirectory(folder)) {
      Glob glob = new Glob(name);
      try (DirectoryStream<Path> stream =
          Files.newDirectoryStream(folder, file -> glob.matches(FileNames.last(file)))) {
        stream.forEach(files::add);
      } catch (IOException e) {
        throw new UnreadableFile(1, "folder: " + DiskFiles.cause(e));
      }
    }
    return files.stream()
        .sorted()
        .map(file -> SourceFile.onDisk(shown + file.getFileName(), file, Limits.FILE_BYTES))
        .toList();
  }
}
