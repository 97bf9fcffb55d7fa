package blastmark.scan.tree.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.scan.tree.GitObjects.Kind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;

/**
 * Reads the indexes that JGit refuses: split and sparse ones, and those with SHA-256 ids. The
 * format is in git's {@code gitformat-index}.
 */
final class IndexFile {
  private static final int SIGNATURE = 0x44495243;
  private static final int LINK_EXTENSION = 0x6c696e6b;
  private static final int HAS_MORE_FLAGS = 0x4000;
  private static final int SKIP_WORKTREE = 0x4000;
  private static final int BEFORE_MODE_BYTES = 24;
  private static final int STATUS_BYTES = 40;

  private final ByteBuffer bytes;
  private final int idBytes;
  private byte[] lastPath = new byte[0];

  private IndexFile(Path file, int idBytes) throws IOException {
    this.bytes = ByteBuffer.wrap(Files.readAllBytes(file));
    this.idBytes = idBytes;
  }

  /** A file that is cut short or garbled may also throw an unchecked exception. */
  static List<Index.Entry> read(Path file, int idBytes) throws IOException {
    IndexFile index = new IndexFile(file, idBytes);
    List<Index.Entry> entries = index.entries();
    if (!index.findLink()) {
      return entries;
    }
    Path shared = file.resolveSibling("sharedindex." + index.id());
    return shared.toString().endsWith("0".repeat(2 * idBytes))
        ? entries
        : index.applied(entries, new IndexFile(shared, idBytes).entries());
  }

  private List<Index.Entry> entries() throws IOException {
    int signature = bytes.getInt();
    int version = bytes.getInt();
    if (signature != SIGNATURE || version < 2 || version > 4) {
      throw new IOException("not an index");
    }
    List<Index.Entry> entries = new ArrayList<>();
    for (long left = Integer.toUnsignedLong(bytes.getInt()); left > 0; left--) {
      entries.add(entry(version));
    }
    return entries;
  }

  private Index.Entry entry(int version) {
    int start = bytes.position();
    Kind kind = Kind.ofMode(bytes.getInt(start + BEFORE_MODE_BYTES));
    bytes.position(start + STATUS_BYTES);
    String id = id();
    boolean isLeftOut =
        (bytes.getShort() & HAS_MORE_FLAGS) != 0 && (bytes.getShort() & SKIP_WORKTREE) != 0;
    // Version 4 gives only how a path differs from the one before, and has no padding.
    ByteArrayOutputStream path = new ByteArrayOutputStream();
    path.write(
        lastPath, 0, version == 4 ? lastPath.length - (int) Sha256Packs.offsetNumber(bytes) : 0);
    for (byte next = bytes.get(); next != 0; next = bytes.get()) {
      path.write(next);
    }
    if (version < 4) {
      bytes.position(start + (bytes.position() - start + 7) / 8 * 8);
    }
    lastPath = path.toByteArray();
    String name = path.toString(UTF_8);
    return new Index.Entry(
        name.endsWith("/") ? name.substring(0, name.length() - 1) : name, kind, id, isLeftOut);
  }

  private String id() {
    byte[] id = new byte[idBytes];
    bytes.get(id);
    return HexFormat.of().formatHex(id);
  }

  /**
   * Moves to the extension that makes this a split index, if it has one. A checksum ends the file.
   */
  private boolean findLink() {
    while (bytes.remaining() != idBytes) {
      int name = bytes.getInt();
      int size = Math.toIntExact(Integer.toUnsignedLong(bytes.getInt()));
      if (name == LINK_EXTENSION) {
        return true;
      }
      bytes.position(bytes.position() + size);
    }
    return false;
  }

  /**
   * A split index lists the entries that replace shared ones, without their paths, and then the
   * new.
   */
  private List<Index.Entry> applied(List<Index.Entry> changes, List<Index.Entry> shared) {
    BitSet deleted = bitmap(shared.size());
    BitSet replaced = bitmap(shared.size());
    Iterator<Index.Entry> rest = changes.iterator();
    List<Index.Entry> entries = new ArrayList<>();
    for (int i = 0; i < shared.size(); i++) {
      Index.Entry now = replaced.get(i) ? rest.next() : shared.get(i);
      if (!deleted.get(i)) {
        entries.add(new Index.Entry(shared.get(i).path(), now.kind(), now.id(), now.isLeftOut()));
      }
    }
    rest.forEachRemaining(entries::add);
    return entries;
  }

  /**
   * An EWAH bitmap. Each marker word gives a run of equal words, and how many plain ones follow.
   */
  private BitSet bitmap(int bits) {
    long[] words = new long[bits / Long.SIZE + 1];
    bytes.getInt();
    int filled = 0;
    for (int left = bytes.getInt(); left > 0; left--) {
      long marker = bytes.getLong();
      for (long run = marker >>> 1 & 0xffffffffL; run > 0; run--) {
        words[filled++] = -(marker & 1);
      }
      for (long plain = marker >>> 33; plain > 0; plain--, left--) {
        words[filled++] = bytes.getLong();
      }
    }
    bytes.getInt();
    return BitSet.valueOf(words);
  }
}
