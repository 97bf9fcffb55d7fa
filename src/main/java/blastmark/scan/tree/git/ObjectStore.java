package blastmark.scan.tree.git;

import blastmark.common.io.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.internal.storage.file.UnpackedObject;
import org.eclipse.jgit.lib.AbbreviatedObjectId;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.ObjectReader;
import org.jspecify.annotations.Nullable;

/** A repository's loose and packed objects, with those that it borrows from others. */
final class ObjectStore {
  /** Compression adds a little to what it cannot shrink. */
  private static final long MAX_LOOSE_BYTES = Limits.FILE_BYTES + Limits.MIB;

  private final List<Path> folders = new ArrayList<>();
  private final PackFolder packs;
  private final boolean isSha256;
  private @Nullable Sha256Packs sha256Packs;

  ObjectStore(Path objects, boolean isSha256) throws IOException {
    this.isSha256 = isSha256;
    addWithAlternates(objects);
    packs = new PackFolder(folders);
  }

  private void addWithAlternates(Path objects) throws IOException {
    if (!Files.isDirectory(objects) || folders.contains(objects.toRealPath())) {
      return;
    }
    folders.add(objects.toRealPath());
    Path alternates = objects.resolve("info/alternates");
    if (Files.isRegularFile(alternates)) {
      for (String line : Files.readAllLines(alternates)) {
        if (!line.isBlank() && !line.startsWith("#")) {
          addWithAlternates(objects.resolve(line));
        }
      }
    }
  }

  /** The object, or nothing if it is larger than {@code maxBytes}. */
  Optional<ObjectLoader> open(String id, int maxBytes) throws IOException {
    // Of a loose object, JGit takes the id only for its messages.
    ObjectId objectId = isSha256 ? ObjectId.zeroId() : ObjectId.fromString(id);
    for (Path folder : folders) {
      Path loose = folder.resolve(id.substring(0, 2)).resolve(id.substring(2));
      if (Files.isRegularFile(loose)) {
        return Files.size(loose) > MAX_LOOSE_BYTES || looseSize(loose) > maxBytes
            ? Optional.empty()
            : Optional.of(UnpackedObject.parse(Files.readAllBytes(loose), objectId));
      }
    }
    if (isSha256) {
      return sha256Packs().open(id).filter(object -> object.getSize() <= maxBytes);
    }
    try (ObjectReader reader = packs.newReader()) {
      return reader.getObjectSize(objectId, ObjectReader.OBJ_ANY) > maxBytes
          ? Optional.empty()
          : Optional.of(reader.open(objectId));
    }
  }

  private synchronized Sha256Packs sha256Packs() throws IOException {
    if (sha256Packs == null) {
      sha256Packs = new Sha256Packs(folders);
    }
    return sha256Packs;
  }

  /** Read from the header, so that a small file that inflates to gigabytes is never inflated. */
  private static long looseSize(Path loose) throws IOException {
    try (InputStream in = new java.util.zip.InflaterInputStream(Files.newInputStream(loose))) {
      Matcher header =
          Pattern.compile("[a-z]+ (\\d{1,18})\0")
              .matcher(new String(in.readNBytes(32), StandardCharsets.ISO_8859_1));
      if (!header.lookingAt()) {
        throw new IOException("a loose object has no header");
      }
      return Long.parseLong(header.group(1));
    }
  }

  boolean has(String id) throws IOException {
    try {
      open(id, 0);
      return true;
    } catch (MissingObjectException e) {
      return false;
    }
  }

  Set<String> idsStartingWith(String prefix) throws IOException {
    Set<String> ids = new TreeSet<>();
    for (Path folder : folders) {
      String fanOut = prefix.substring(0, 2);
      if (Files.isDirectory(folder.resolve(fanOut))) {
        try (DirectoryStream<Path> loose =
            Files.newDirectoryStream(folder.resolve(fanOut), prefix.substring(2) + "*")) {
          loose.forEach(file -> ids.add(fanOut + file.getFileName()));
        }
      }
    }
    if (isSha256) {
      ids.addAll(sha256Packs().idsStartingWith(prefix));
      return ids;
    }
    try (ObjectReader reader = packs.newReader()) {
      reader.resolve(AbbreviatedObjectId.fromString(prefix)).forEach(id -> ids.add(id.name()));
    }
    return ids;
  }
}
