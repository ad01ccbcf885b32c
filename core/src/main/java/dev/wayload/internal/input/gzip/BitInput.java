package dev.wayload.internal.input.gzip;

import dev.wayload.internal.batch.Bytes;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/// Reads a stream as bits, the lowest of each byte first.
final class BitInput {
    private static final int MAX_BUFFER_BYTES = 1 << 17;

    /// What [#fill] keeps at hand unless the stream ends. It is more than two words.
    private static final int AHEAD_BYTES = 32;

    private final InputStream source;
    private boolean ended;

    /// A word can be read from anywhere up to the limit. It starts small, since many files are.
    byte[] buffer = new byte[(1 << 12) + Long.BYTES];

    int limit;

    /// In bits.
    int position;

    BitInput(InputStream source) {
        this.source = source;
    }

    /// Whether a bit is left.
    boolean fill() throws IOException {
        if (limit - position / Byte.SIZE < AHEAD_BYTES && !ended) readMore();
        return position < limit * Byte.SIZE;
    }

    private void readMore() throws IOException {
        int start = position / Byte.SIZE;
        byte[] old = buffer;
        if (limit + Long.BYTES == old.length && limit < MAX_BUFFER_BYTES)
            buffer = new byte[MAX_BUFFER_BYTES + Long.BYTES];
        System.arraycopy(old, start, buffer, 0, limit - start);
        limit -= start;
        position %= Byte.SIZE;
        limit += source.readNBytes(buffer, limit, buffer.length - Long.BYTES - limit);
        ended = limit + Long.BYTES < buffer.length;
    }

    /// The next 57 bits or more; past the stream's end they mean nothing.
    long peek() throws IOException {
        fill();
        return Bytes.longAt(buffer, position / Byte.SIZE) >>> position % Byte.SIZE;
    }

    void skip(int bits) throws EOFException {
        position += bits;
        if (position > limit * Byte.SIZE) throw new EOFException();
    }

    /// Reads a number of up to 32 bits.
    int read(int bits) throws IOException {
        int value = (int) (peek() & ~(-1L << bits));
        skip(bits);
        return value;
    }

    void skipToByte() {
        position += -position & (Byte.SIZE - 1);
    }

    /// Reads at least one of `length` whole bytes, and returns how many.
    int readBytes(byte[] target, int offset, int length) throws IOException {
        if (!fill()) throw new EOFException();
        int count = Math.min(length, limit - position / Byte.SIZE);
        System.arraycopy(buffer, position / Byte.SIZE, target, offset, count);
        position += count * Byte.SIZE;
        return count;
    }
}
