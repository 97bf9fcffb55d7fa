package blastmark.scan.tree.git;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.eclipse.jgit.internal.storage.dfs.DfsObjDatabase;
import org.eclipse.jgit.internal.storage.dfs.DfsOutputStream;
import org.eclipse.jgit.internal.storage.dfs.DfsPackDescription;
import org.eclipse.jgit.internal.storage.dfs.DfsReaderOptions;
import org.eclipse.jgit.internal.storage.dfs.DfsRepositoryDescription;
import org.eclipse.jgit.internal.storage.dfs.InMemoryRepository;
import org.eclipse.jgit.internal.storage.dfs.ReadableChannel;
import org.eclipse.jgit.internal.storage.pack.PackExt;

/**
 * Hands pack files to JGit's storage-neutral reader. Its usual {@code FileRepository} would start
 * {@code git} to find the system's configuration, write probe files to time the file system, and
 * save the result in the user's home.
 */
final class PackFolder extends DfsObjDatabase {
  private final List<Path> objectFolders;

  PackFolder(List<Path> objectFolders) {
    super(new InMemoryRepository(new DfsRepositoryDescription("packs")), new DfsReaderOptions());
    this.objectFolders = objectFolders;
  }

  @Override
  protected List<DfsPackDescription> listPacks() throws IOException {
    return new ArrayList<>(names(objectFolders).stream().map(this::describe).toList());
  }

  /** The path of each pack that has an index, without its extension. */
  static List<String> names(List<Path> objectFolders) throws IOException {
    List<String> packs = new ArrayList<>();
    for (Path objects : objectFolders) {
      if (Files.isDirectory(objects.resolve("pack"))) {
        try (DirectoryStream<Path> all =
            Files.newDirectoryStream(objects.resolve("pack"), "*.idx")) {
          for (Path index : all) {
            String name = index.toString().replaceFirst("\\.idx$", "");
            if (Files.isRegularFile(Path.of(name + ".pack"))) {
              packs.add(name);
            }
          }
        }
      }
    }
    return packs;
  }

  private DfsPackDescription describe(String name) {
    // JGit cuts the name at its last dot.
    var pack =
        new DfsPackDescription(getRepository().getDescription(), name + ".pack", PackSource.GC);
    pack.addFileExt(PackExt.PACK);
    pack.addFileExt(PackExt.INDEX);
    return pack;
  }

  @Override
  protected ReadableChannel openFile(DfsPackDescription pack, PackExt ext) throws IOException {
    return new Channel(FileChannel.open(Path.of(pack.getFileName(ext))));
  }

  @Override
  public long getApproximateObjectCount() {
    return -1;
  }

  @Override
  protected DfsPackDescription newPack(PackSource source) {
    throw readOnly();
  }

  @Override
  protected void commitPackImpl(
      Collection<DfsPackDescription> added, Collection<DfsPackDescription> replaced) {
    throw readOnly();
  }

  @Override
  protected void rollbackPack(Collection<DfsPackDescription> packs) {
    throw readOnly();
  }

  @Override
  protected DfsOutputStream writeFile(DfsPackDescription pack, PackExt ext) {
    throw readOnly();
  }

  private static UnsupportedOperationException readOnly() {
    return new UnsupportedOperationException("a scan never writes to a repository");
  }

  private record Channel(FileChannel file) implements ReadableChannel {
    @Override
    public int read(ByteBuffer into) throws IOException {
      return file.read(into);
    }

    @Override
    public long position() throws IOException {
      return file.position();
    }

    @Override
    public void position(long position) throws IOException {
      file.position(position);
    }

    @Override
    public long size() throws IOException {
      return file.size();
    }

    @Override
    public int blockSize() {
      return 0;
    }

    @Override
    public void setReadAheadBytes(int bytes) {
      // The operating system reads ahead by itself.
    }

    @Override
    public boolean isOpen() {
      return file.isOpen();
    }

    @Override
    public void close() throws IOException {
      file.close();
    }
  }
}
