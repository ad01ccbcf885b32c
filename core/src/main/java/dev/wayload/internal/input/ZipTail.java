package dev.wayload.internal.input;

import dev.wayload.internal.batch.Bytes;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/// Keeps the last bytes of a streamed zip to check its closing record, since the JDK's reader takes a cut or damaged
/// header for the end.
final class ZipTail extends InputStream {
    private static final int END_MAGIC = 0x06054B50;
    private static final int END_BYTES = 22;
    private static final int ENTRIES_AT = 10;
    /// The closing record with the longest comment.
    private static final int KEPT_BYTES = END_BYTES + 0xFFFF;

    private final InputStream in;
    private final byte[] tail = new byte[2 * KEPT_BYTES];
    private int size;

    ZipTail(InputStream in) {
        this.in = in;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        int count = in.read(target, offset, Math.min(length, KEPT_BYTES));
        if (count <= 0) return count;
        if (size + count > tail.length) {
            System.arraycopy(tail, size - KEPT_BYTES, tail, 0, KEPT_BYTES);
            size = KEPT_BYTES;
        }
        System.arraycopy(target, offset, tail, size, count);
        size += count;
        return count;
    }

    void requireEnd(int entries) throws IOException {
        transferTo(OutputStream.nullOutputStream());
        for (int at = size - END_BYTES; at >= 0; at--) {
            if (Bytes.intAt(tail, at) != END_MAGIC) continue;
            char stated = Bytes.charAt(tail, at + ENTRIES_AT);
            if (stated == (char) entries || stated == 0xFFFF) return; // the latter leaves the count to Zip64
        }
        throw new EOFException("a zip archive in it ends too early");
    }
}
