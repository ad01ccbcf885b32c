package dev.wayload.internal.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wayload.internal.backup.RestoredStream;
import dev.wayload.internal.recipe.PathPattern;
import dev.wayload.internal.work.Failures;
import dev.wayload.internal.work.TemporaryFolder;
import dev.wayload.internal.work.Workers;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.function.LongConsumer;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/// Streams the members of one input, decompressed and in the order in which they are stored.
public final class InputWalker {
    private static final byte[][] ARCHIVE_SUFFIXES =
            Compression.ascii(".tar", ".zip", ".tgz", ".tzst", ".txz", ".tbz2", ".tbz");
    private static final int ZIP_MAGIC = 0x04034B50;
    private static final int EMPTY_ZIP_MAGIC = 0x06054B50;

    /// Layers of archives and compression, one inside the other.
    private static final int MAX_LAYERS = 8;

    public interface Visitor {
        /// Reads `content` to its end. A failure that is not the input's must be thrown unchecked.
        void member(Member member, InputStream content) throws IOException;

        void unreadable(Member member, String reason) throws IOException;

        /// The members that follow come from another archive than those before.
        default void changeArchive() {}

        /// The members up to the matching [#leaveArchive] lie in the archive that has this path in the current one.
        default void enterArchive(byte[] path) {
            changeArchive();
        }

        default void leaveArchive() {
            changeArchive();
        }

        void unmatched(byte[] path);
    }

    private final MemberRouter router;
    private final Visitor visitor;
    private final LongConsumer bytesRead;
    private @Nullable Member current;
    private @Nullable Path backedUpArchive;

    public InputWalker(MemberRouter router, Visitor visitor, LongConsumer bytesRead) {
        this.router = router;
        this.visitor = visitor;
        this.bytesRead = bytesRead;
    }

    /// Where the name of an archive ends without its suffixes, or -1 if `path` is not named like one.
    static int archiveStemEnd(byte[] path) {
        int end = Compression.endWithoutSuffix(path);
        for (byte[] suffix : ARCHIVE_SUFFIXES) {
            if (PathPattern.endsWith(path, end, suffix))
                return MemberRouter.isMacCompanion(path) ? -1 : end - suffix.length;
        }
        return -1;
    }

    /// Whether a file's first bytes are those of an archive.
    static boolean isArchive(Path file) {
        try (InputStream raw = Files.newInputStream(file)) {
            PeekStream in = new PeekStream(raw, 0);
            Compression compression = Compression.of(in);
            try (InputStream plain = compression == null ? in : compression.open(in)) {
                PeekStream content = new PeekStream(plain, 0);
                return TarReader.startsHere(content) || (int) content.peekWord(0) == ZIP_MAGIC;
            }
        } catch (IOException e) {
            return true; // reading it as one then names the damage
        }
    }

    public void walk(Input input) throws IOException {
        for (Input.SourceFile file : input.files()) {
            try (InputStream raw = Files.newInputStream(file.path())) {
                walk(file, new PeekStream(counted(raw, 1), file.bytes()));
            } catch (DamagedInputException | InterruptedIOException e) {
                throw e;
            } catch (IOException e) {
                Workers.stopIfInterrupted();
                throw new DamagedInputException(describe(e, file, input), e);
            }
        }
    }

    private String describe(IOException failure, Input.SourceFile file, Input input) {
        String subject = input.files().size() > 1 ? file.path().toString() : "It";
        if (failure instanceof FileSystemException)
            return subject + " cannot be opened: " + Failures.reason(failure) + ".";
        if (failure instanceof CharacterCodingException) {
            return (current != null && file.archive() ? current.name() : subject)
                    + " has bytes that its encoding does not allow. Give the right encoding: under csv:.";
        }
        String place = file.archive() && current != null ? " at or after " + current.name() : "";
        return subject + " is cut off or damaged" + place + ": " + Failures.reason(failure)
                + ". Fetch or pack it again.";
    }

    private void walk(Input.SourceFile file, PeekStream in) throws IOException {
        byte[] path = file.path().toString().getBytes(UTF_8);
        Path archive = BackupNames.innerArchive(file.path());
        Member member = archive != null
                ? routeBackedUp(archive, file.path())
                : file.archive() ? null : requireNonNull(router.route(path));
        if (member != null && isBackup(member)) {
            readBackup(member, file.path());
            bytesRead.accept(file.bytes());
        } else if (member != null) read(member.path(), member, in, 0);
        else if (archive != null) visitor.unmatched(path);
        else if (isZip(in)) walkZipFile(file.path(), stem(path));
        else read(path, null, in, 0);
    }

    /// Routes a file in the backup of an archive as the member that it was.
    private @Nullable Member routeBackedUp(Path archive, Path file) {
        if (backedUpArchive != null && !backedUpArchive.equals(archive)) visitor.changeArchive();
        backedUpArchive = archive;
        return route(archive.relativize(file).toString().getBytes(UTF_8), stem(BackupNames.archiveOf(archive)));
    }

    /// A recipe that matches only the whole name takes a backup for the Parquet file that it also is.
    private static boolean isBackup(Member member) {
        return member.end() < member.path().length
                && BackupNames.endWithoutSuffix(member.path()) < member.path().length;
    }

    private void readBackup(Member member, Path file) throws IOException {
        current = member;
        try (InputStream content = new RestoredStream(file)) {
            visitor.member(member, content);
        }
    }

    /// Reads a member or, where there is none, an archive.
    private void read(byte[] path, @Nullable Member member, PeekStream in, int layers) throws IOException {
        if (layers > MAX_LAYERS) throw new IOException("it has more than " + MAX_LAYERS + " layers of packing");
        Compression compression = Compression.of(in);
        if (compression != null) {
            try (InputStream plain = compression.open(in)) {
                read(
                        path,
                        member,
                        new PeekStream(plain, member == null ? PeekStream.BUFFER_BYTES : 1 << 14),
                        layers + 1);
            }
        } else if (member != null && isBackup(member)) {
            // Parquet is read from its end, so a packed backup is copied to disk first.
            try (TemporaryFolder scratch = new TemporaryFolder()) {
                Path copy = scratch.path().resolve("backup.parquet");
                Files.copy(in, copy);
                readBackup(member, copy);
            }
        } else if (member != null) {
            if (member.end() < path.length && layers == 0 && in.peekWord(0) == 0) throw new EOFException("it is empty");
            current = member;
            visitor.member(member, in);
        } else if (isZip(in)) {
            walkZipStream(in, stem(path), layers + 1);
        } else {
            walkTar(in.isBounded() ? new PeekStream(in, PeekStream.BUFFER_BYTES) : in, stem(path), layers + 1);
        }
    }

    private void walkTar(PeekStream in, byte[] stem, int layers) throws IOException {
        TarReader tar = new TarReader(in);
        for (TarReader.Entry entry; (entry = tar.next()) != null; ) {
            if (entry.obstacle() == null) {
                visit(entry.path(), stem, in, layers);
                continue;
            }
            Member member = route(entry.path(), stem);
            if (member != null) visitor.unreadable(member, entry.obstacle());
            else visitor.unmatched(entry.path());
        }
    }

    /// Goes by the directory at the file's end, so a cut file is refused before anything is read.
    private void walkZipFile(Path file, byte[] stem) throws IOException {
        try (ZipFile zip = ZipFile.builder().setPath(file).get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntriesInPhysicalOrder())) {
                if (entry.isDirectory()) continue;
                double storedShare = (double) entry.getCompressedSize() / Math.max(1, entry.getSize());
                try (CheckedInputStream in =
                        new CheckedInputStream(counted(zip.getInputStream(entry), storedShare), new CRC32())) {
                    visit(entry.getName().getBytes(UTF_8), stem, new PeekStream(in, entry.getSize()), 1);
                    in.transferTo(OutputStream.nullOutputStream());
                    if (in.getChecksum().getValue() != entry.getCrc()) {
                        throw new IOException("the checksum of " + entry.getName() + " is wrong");
                    }
                }
            }
        }
    }

    private void walkZipStream(PeekStream in, byte[] stem, int layers) throws IOException {
        ZipTail tail = new ZipTail(in);
        try (ZipInputStream zip = new ZipInputStream(tail, ISO_8859_1)) {
            int entries = 0;
            for (ZipEntry entry; (entry = zip.getNextEntry()) != null; entries++) {
                if (!entry.isDirectory()) visit(entry.getName().getBytes(UTF_8), stem, new PeekStream(zip, 0), layers);
            }
            tail.requireEnd(entries);
        }
    }

    private void visit(byte[] path, byte[] stem, PeekStream in, int layers) throws IOException {
        if (archiveStemEnd(path) >= 0) {
            visitor.enterArchive(path);
            read(path, null, in, layers);
            visitor.leaveArchive();
            return;
        }
        Member member = route(path, stem);
        if (member != null) read(member.path(), member, in, layers);
        else visitor.unmatched(path);
    }

    /// An archive made from inside a folder lacks that folder's name, so its own name stands in.
    private @Nullable Member route(byte[] stored, byte[] stem) {
        boolean dotted = stored.length > 2 && stored[0] == '.' && stored[1] == '/';
        byte[] path = dotted ? Arrays.copyOfRange(stored, 2, stored.length) : stored;
        Member member = router.route(path);
        if (member != null || Arrays.mismatch(path, stem) == stem.length) return member;
        byte[] longer = Arrays.copyOf(stem, stem.length + path.length);
        System.arraycopy(path, 0, longer, stem.length, path.length);
        return MemberRouter.isMacCompanion(path) ? null : router.route(longer);
    }

    /// The archive's name as a folder: `20240615/` for `data/20240615.tar.zst`.
    static byte[] stem(byte[] path) {
        int end = archiveStemEnd(path) >= 0 ? archiveStemEnd(path) : Compression.endWithoutSuffix(path);
        int start = end;
        while (start > 0 && path[start - 1] != '/') start--;
        byte[] stem = Arrays.copyOfRange(path, start, end + 1);
        stem[stem.length - 1] = '/';
        return stem;
    }

    private static boolean isZip(PeekStream in) throws IOException {
        int head = (int) in.peekWord(0);
        return head == ZIP_MAGIC || head == EMPTY_ZIP_MAGIC;
    }

    /// @param storedShare what a byte of `source` takes in the file
    private InputStream counted(InputStream source, double storedShare) {
        return new FilterInputStream(source) {
            private long passed;

            @Override
            public int read(byte[] target, int offset, int length) throws IOException {
                int count = in.read(target, offset, length);
                long storedBefore = Math.round(passed * storedShare);
                passed += Math.max(count, 0);
                bytesRead.accept(Math.round(passed * storedShare) - storedBefore);
                return count;
            }
        };
    }
}
