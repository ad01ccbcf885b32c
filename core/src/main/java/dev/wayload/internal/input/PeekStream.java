package dev.wayload.internal.input;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.work.Workers;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/// A buffered stream that shows bytes before they are read, and that can be made to end early, so that a tar's members
/// are read from its own buffer. Closing it leaves the stream below open.
final class PeekStream extends InputStream {
    /// zstd hands over a block of this size at a time.
    static final int BUFFER_BYTES = 1 << 17;

    private static final long UNBOUNDED = Long.MAX_VALUE;

    private final InputStream source;
    private final byte[] buffer;
    private int position;
    private int limit;
    private long remaining = UNBOUNDED;
    private boolean bounded;

    /// @param expectedBytes keeps the buffer small for a small file
    PeekStream(InputStream source, long expectedBytes) {
        this.source = source;
        buffer = new byte[Math.clamp(expectedBytes, 1024, BUFFER_BYTES)];
    }

    /// The eight bytes from `offset` bytes ahead, with zeros past the end.
    long peekWord(int offset) throws IOException {
        int available = (int) Math.min(remaining, buffer(offset + Long.BYTES));
        return offset >= available ? 0 : Bytes.partialWord(buffer, position + offset, position + available);
    }

    /// Ends the stream after `bytes` more; it is then an error if the source ends first.
    void bound(long bytes) {
        remaining = bytes;
        bounded = true;
    }

    boolean isBounded() {
        return bounded;
    }

    /// Skips what is left before the bound and `padding` more, and lifts the bound.
    void unbound(int padding) throws IOException {
        for (remaining += padding; remaining > 0; ) consume(ready(Integer.MAX_VALUE));
        remaining = UNBOUNDED;
        bounded = false;
    }

    @Override
    public int read() throws IOException {
        return ready(1) < 0 ? -1 : buffer[consume(1)] & 0xFF;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        if (position == limit && !bounded && length >= buffer.length) {
            Workers.stopIfInterrupted();
            return source.read(target, offset, Math.min(length, BUFFER_BYTES)); // a copy would gain nothing
        }
        int count = length == 0 ? 0 : ready(length);
        if (count > 0) System.arraycopy(buffer, consume(count), target, offset, count);
        return count;
    }

    /// How many of `wanted` bytes can be taken from the buffer, or -1 at the end.
    private int ready(int wanted) throws IOException {
        if (remaining == 0) return -1;
        int available = buffer(1);
        if (available == 0 && bounded) throw new EOFException("it ends in the middle of a file");
        return available == 0 ? -1 : (int) Math.min(remaining, Math.min(available, wanted));
    }

    private int consume(int count) {
        remaining -= count;
        position += count;
        return position - count;
    }

    /// Buffers at least `wanted` bytes unless the source ends first, and returns how many there are.
    private int buffer(int wanted) throws IOException {
        if (limit - position < wanted) refill(wanted);
        return limit - position;
    }

    private void refill(int wanted) throws IOException {
        Workers.stopIfInterrupted();
        System.arraycopy(buffer, position, buffer, 0, limit - position);
        limit -= position;
        position = 0;
        for (int count; limit < wanted && (count = source.read(buffer, limit, buffer.length - limit)) >= 0; ) {
            limit += count;
        }
    }
}
