package blastmark.scan.tree.git;

import blastmark.common.io.Limits;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.internal.storage.pack.BinaryDelta;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectLoader;

/**
 * The packed objects of a repository with SHA-256 ids, which JGit lacks. See {@code
 * gitformat-pack}.
 */
final class Sha256Packs {
  static final int ID_BYTES = 32;

  private static final int FIRST_ID = 8 + 256 * Integer.BYTES;
  private static final int LONGEST_HEADER = 64;
  private static final int LONGEST_CHAIN = 4095;

  private record Pack(Path file, ByteBuffer index) {
    int count() {
      return index.getInt(FIRST_ID - Integer.BYTES);
    }

    String id(int number) {
      byte[] id = new byte[ID_BYTES];
      index.get(FIRST_ID + number * ID_BYTES, id);
      return HexFormat.of().formatHex(id);
    }

    /** The number of the first id that starts this way, or -1. */
    int find(String start) {
      int low = 0;
      for (int high = count(); low < high; ) {
        int middle = (low + high) >>> 1;
        if (id(middle).compareTo(start) < 0) {
          low = middle + 1;
        } else {
          high = middle;
        }
      }
      return low < count() && id(low).startsWith(start) ? low : -1;
    }

    /**
     * The offsets follow the ids and the checksums. A negative one points to a table of long ones.
     */
    long offset(int number) {
      int offsets = FIRST_ID + count() * (ID_BYTES + Integer.BYTES);
      int offset = index.getInt(offsets + number * Integer.BYTES);
      return offset >= 0
          ? offset
          : index.getLong(
              offsets + count() * Integer.BYTES + (offset & Integer.MAX_VALUE) * Long.BYTES);
    }
  }

  private final List<Pack> packs = new ArrayList<>();

  Sha256Packs(List<Path> objectFolders) throws IOException {
    for (String name : PackFolder.names(objectFolders)) {
      packs.add(
          new Pack(
              Path.of(name + ".pack"),
              ByteBuffer.wrap(Files.readAllBytes(Path.of(name + ".idx")))));
    }
  }

  /** Empty if it is larger than any file that a scan reads. */
  Optional<ObjectLoader> open(String id) throws IOException {
    try {
      for (Pack pack : packs) {
        int number = pack.find(id);
        if (number >= 0) {
          try (FileChannel file = FileChannel.open(pack.file)) {
            return read(pack, file, pack.offset(number), 0);
          }
        }
      }
    } catch (IndexOutOfBoundsException | IllegalArgumentException e) {
      throw new IOException("a pack is damaged", e);
    }
    throw new MissingObjectException(ObjectId.zeroId(), "object");
  }

  Set<String> idsStartingWith(String start) {
    Set<String> ids = new TreeSet<>();
    for (Pack pack : packs) {
      for (int i = pack.find(start);
          i >= 0 && i < pack.count() && pack.id(i).startsWith(start);
          i++) {
        ids.add(pack.id(i));
      }
    }
    return ids;
  }

  private static Optional<ObjectLoader> read(Pack pack, FileChannel file, long offset, int depth)
      throws IOException {
    ByteBuffer header = ByteBuffer.allocate(LONGEST_HEADER);
    if (depth > LONGEST_CHAIN || file.read(header, offset) <= 0) {
      throw new IOException("a pack is damaged");
    }
    int next = header.rewind().get();
    int type = next >> 4 & 7;
    long size = next & 15;
    for (int shift = 4; next < 0 && shift < Long.SIZE - 7; shift += 7) {
      next = header.get();
      size |= (next & 0x7fL) << shift;
    }
    long base = 0;
    if (type == Constants.OBJ_OFS_DELTA) {
      base = offset - offsetNumber(header);
    } else if (type == Constants.OBJ_REF_DELTA) {
      byte[] id = new byte[ID_BYTES];
      header.get(id);
      base = pack.offset(pack.find(HexFormat.of().formatHex(id)));
    }
    if (size > Limits.FILE_BYTES) {
      return Optional.empty();
    }
    byte[] data = inflated(file.position(offset + header.position()), (int) size);
    if (base == 0) {
      return Optional.of(new ObjectLoader.SmallObject(type, data));
    }
    return BinaryDelta.getResultSize(data) > Limits.FILE_BYTES
        ? Optional.empty()
        : read(pack, file, base, depth + 1)
            .map(
                older ->
                    new ObjectLoader.SmallObject(
                        older.getType(), BinaryDelta.apply(older.getCachedBytes(), data)));
  }

  /** To close the stream would close the file, so only its inflater is ended. */
  private static byte[] inflated(FileChannel file, int size) throws IOException {
    Inflater inflater = new Inflater();
    try {
      return new InflaterInputStream(Channels.newInputStream(file), inflater).readNBytes(size);
    } finally {
      inflater.end();
    }
  }

  /** Git's number of variable length, which an index of version 4 has too. */
  static long offsetNumber(ByteBuffer bytes) {
    int next = bytes.get();
    long number = next & 0x7f;
    while (next < 0) {
      next = bytes.get();
      number = (number + 1) << 7 | (next & 0x7f);
    }
    return number;
  }
}
