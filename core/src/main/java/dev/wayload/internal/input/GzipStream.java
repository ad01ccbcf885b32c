package dev.wayload.internal.input;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/// Inflates the members of a gzip file, straight into the reader's array. The JDK's stream ends silently at a damaged
/// member, and that of commons-compress takes a third longer.
final class GzipStream extends InputStream {
    private static final int HAS_HEADER_CRC = 2;
    private static final int HAS_EXTRA = 4;
    private static final int HAS_NAME = 8;
    private static final int HAS_COMMENT = 16;

    private final InputStream source;
    private final Inflater inflater = new Inflater(true);
    private final CRC32 crc = new CRC32();
    private byte[] buffer = new byte[1 << 12];
    private int position;
    private int limit;
    private boolean inMember;

    GzipStream(InputStream source) {
        this.source = source;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        if (length == 0) return 0;
        while (inMember || startMember()) {
            int count = inflate(target, offset, length);
            crc.update(target, offset, count);
            if (inflater.finished()) endMember();
            if (count > 0) return count;
        }
        return -1;
    }

    private int inflate(byte[] target, int offset, int length) throws IOException {
        if (!fill()) throw new EOFException();
        inflater.setInput(buffer, position, limit - position);
        try {
            int count = inflater.inflate(target, offset, length);
            position = limit - inflater.getRemaining();
            return count;
        } catch (DataFormatException e) {
            throw new IOException("its gzip data is invalid: " + e.getMessage(), e);
        }
    }

    private boolean startMember() throws IOException {
        // Tapes and some tar programs pad with zeros.
        while (fill() && buffer[position] == 0) position++;
        if (!fill()) return false;
        if (number(3) != 0x088B1F) throw new IOException("other data follows its gzip data");
        long flags = number(1);
        number(6);
        if ((flags & HAS_EXTRA) != 0) for (long left = number(2); left > 0; left--) number(1);
        if ((flags & HAS_NAME) != 0) skipText();
        if ((flags & HAS_COMMENT) != 0) skipText();
        if ((flags & HAS_HEADER_CRC) != 0) number(2);
        inMember = true;
        return true;
    }

    private void skipText() throws IOException {
        for (long next = -1; next != 0; ) next = number(1);
    }

    private void endMember() throws IOException {
        if (number(4) != crc.getValue() || (int) number(4) != (int) inflater.getBytesWritten()) {
            throw new IOException("its gzip checksum is wrong");
        }
        inflater.reset();
        crc.reset();
        inMember = false;
    }

    /// Reads a little-endian number.
    private long number(int bytes) throws IOException {
        long value = 0;
        for (int i = 0; i < bytes; i++) {
            if (!fill()) throw new EOFException();
            value |= (buffer[position++] & 0xFFL) << (i * Byte.SIZE);
        }
        return value;
    }

    /// Whether a byte is at hand. The buffer starts small, since many files are.
    private boolean fill() throws IOException {
        if (position < limit) return true;
        if (limit == buffer.length && limit < PeekStream.BUFFER_BYTES) buffer = new byte[PeekStream.BUFFER_BYTES];
        position = 0;
        limit = Math.max(0, source.read(buffer));
        return limit > 0;
    }

    @Override
    public void close() {
        inflater.end();
    }
}
