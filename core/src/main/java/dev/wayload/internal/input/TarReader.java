package dev.wayload.internal.input;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.wayload.internal.batch.Bytes;
import java.io.EOFException;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Walks the headers of a tar stream: ustar, GNU and pax. commons-compress, which the tests compare it with, takes
/// seven times as long over an archive of small files.
final class TarReader {
    private static final int BLOCK = 512;
    private static final int NAME_BYTES = 100;
    private static final int SIZE_AT = 124;
    private static final int SIZE_BYTES = 12;
    private static final int CHECKSUM_AT = 148;
    private static final int TYPE_AT = 156;
    private static final int MAGIC_AT = 257;
    private static final int PREFIX_AT = 345;
    private static final int PREFIX_BYTES = 155;
    /// `ustar` and a zero byte. GNU tar has a space there, and no prefix field.
    private static final long POSIX_MAGIC = 0x7261747375L;

    private static final int MAX_EXTENSION_BYTES = 1 << 20;
    private static final int MAX_PATH_BYTES = 4096;

    private final PeekStream in;
    private final byte[] header = new byte[BLOCK];
    private byte @Nullable [] longPath;
    private long longSize = -1;
    private boolean sparse;
    private int padding;

    /// @param obstacle why the entry's content cannot be read from the stream, if it cannot
    record Entry(byte[] path, @Nullable String obstacle) {}

    TarReader(PeekStream in) {
        this.in = in;
        in.bound(0);
    }

    static boolean startsHere(PeekStream in) throws IOException {
        return (in.peekWord(MAGIC_AT) & Bytes.firstBytes(5)) == POSIX_MAGIC;
    }

    /// Moves to the next file, whose content the stream then holds. Null at the end. The stream is read to its very
    /// end, which checks the compression's checksum and finds archives that were joined with `cat`.
    @Nullable
    Entry next() throws IOException {
        for (boolean ended = false; ; ) {
            in.unbound(padding);
            padding = 0;
            int length = in.readNBytes(header, 0, BLOCK);
            Arrays.fill(header, length, BLOCK, (byte) 0);
            int sum = byteSum();
            if (length < BLOCK) {
                if (ended && sum == 0) return null;
                throw new EOFException("it ends before the mark that closes a tar archive");
            }
            ended = sum == 0;
            if (!ended) checkSum(sum);
            long size = ended ? 0 : size();
            in.bound(size);
            padding = (int) (-size & (BLOCK - 1));
            Entry entry = ended ? null : entry(size);
            if (entry != null) return entry;
        }
    }

    private long size() throws IOException {
        byte type = header[TYPE_AT];
        if (type >= '1' && type <= '6') return 0; // links, devices and folders have no content, whatever they say
        return longSize >= 0 ? longSize : number(SIZE_AT, SIZE_BYTES);
    }

    private @Nullable Entry entry(long size) throws IOException {
        byte type = header[TYPE_AT];
        if (type == 'L' || type == 'x' || type == 'X') {
            if (size > MAX_EXTENSION_BYTES) throw new IOException("a tar header is larger than 1 MiB");
            byte[] extension = in.readAllBytes();
            if (type == 'L') longPath = Arrays.copyOf(extension, Bytes.indexOf(extension, 0, extension.length, '\0'));
            else readPax(extension);
            return null;
        }
        if (type == 'K' || type == 'g') return null;
        // An old GNU sparse file has further header blocks, which its size does not count.
        if (type == 'S' || sparse) throw new IOException("it holds a sparse file; pack it without --sparse");
        byte[] path = longPath != null ? longPath : shortPath();
        longPath = null;
        longSize = -1;
        if (path.length > MAX_PATH_BYTES) throw new IOException("a member's path is longer than 4,096 bytes");
        if (type == '1' || type == '2') {
            return new Entry(path, "This is a link, not a file. Pack it with --dereference --hard-dereference.");
        }
        boolean file = type == '0' || type == 0 || type == '7';
        return file && path.length > 0 && path[path.length - 1] != '/' ? new Entry(path, null) : null;
    }

    private byte[] shortPath() {
        int nameEnd = Bytes.indexOf(header, 0, NAME_BYTES, '\0');
        if (header[PREFIX_AT] == 0 || (Bytes.longAt(header, MAGIC_AT) & Bytes.firstBytes(6)) != POSIX_MAGIC) {
            return Arrays.copyOf(header, nameEnd);
        }
        int prefixLength = Bytes.indexOf(header, PREFIX_AT, PREFIX_AT + PREFIX_BYTES, '\0') - PREFIX_AT;
        byte[] path = Arrays.copyOfRange(header, PREFIX_AT, PREFIX_AT + prefixLength + 1 + nameEnd);
        path[prefixLength] = '/';
        System.arraycopy(header, 0, path, prefixLength + 1, nameEnd);
        return path;
    }

    /// Each record is `<its length> <key>=<value>\n`.
    private void readPax(byte[] records) throws IOException {
        try {
            for (int at = 0, end; at < records.length && records[at] != 0; at = end) {
                int space = Bytes.indexOf(records, at, records.length, ' ');
                end = at + Integer.parseInt(new String(records, at, space - at, US_ASCII));
                Objects.checkFromToIndex(space, end, records.length);
                int equals = Bytes.indexOf(records, space, end, '=');
                String key = new String(records, space + 1, equals - space - 1, US_ASCII);
                byte[] value = Arrays.copyOfRange(records, equals + 1, end - 1);
                if (key.equals("path")) longPath = value;
                else if (key.equals("size")) longSize = Long.parseLong(new String(value, US_ASCII));
                else sparse |= key.startsWith("GNU.sparse.");
            }
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new IOException("a pax header in it is corrupted", e);
        }
    }

    private int byteSum() {
        long lanes = 0; // four sums of 16 bits, each of 128 bytes
        for (int at = 0; at < BLOCK; at += Long.BYTES) {
            long word = Bytes.longAt(header, at);
            lanes += (word & 0x00FF00FF00FF00FFL) + (word >>> 8 & 0x00FF00FF00FF00FFL);
        }
        return (int) ((lanes & 0xFFFF) + (lanes >>> 16 & 0xFFFF) + (lanes >>> 32 & 0xFFFF) + (lanes >>> 48));
    }

    /// The checksum counts its own field as spaces.
    private void checkSum(int sum) throws IOException {
        for (int at = CHECKSUM_AT; at < TYPE_AT; at++) sum += ' ' - (header[at] & 0xFF);
        if (sum != number(CHECKSUM_AT, TYPE_AT - CHECKSUM_AT)) throw corrupted();
    }

    /// Octal digits or, after a first byte of 0x80, big-endian binary.
    private long number(int from, int length) throws IOException {
        int end = from + length;
        long value = 0;
        if (header[from] == (byte) 0x80) {
            for (int at = from + 1; at < end; at++) {
                if (value >>> 54 != 0) throw corrupted();
                value = value << Byte.SIZE | (header[at] & 0xFF);
            }
            return value;
        }
        int at = from;
        while (at < end && header[at] == ' ') at++;
        for (; at < end && (header[at] & ~7) == '0'; at++) value = value << 3 | (header[at] & 7);
        if (at < end && header[at] != 0 && header[at] != ' ') throw corrupted();
        return value;
    }

    private static IOException corrupted() {
        return new IOException("a tar header in it is corrupted, or it is not a tar archive");
    }
}
