package dev.wayload.internal.input;

import dev.wayload.internal.batch.Bytes;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/// CRC-32C and CRC-32 side by side. Their polynomials share no factor, so together they act as one 64-bit CRC, and
/// the processor computes both far faster than any 64-bit hash in Java. Lakes store these values: they cannot change.

public final class Checksum64 {
    private final CRC32C high = new CRC32C();
    private final CRC32 low = new CRC32();
    private final byte[] word = new byte[Long.BYTES];

    public void update(byte[] bytes) {
        update(bytes, 0, bytes.length);
    }

    public void update(byte[] bytes, int from, int to) {
        high.update(bytes, from, to - from);
        low.update(bytes, from, to - from);
    }

    public void update(long value) {
        Bytes.putLong(word, 0, value);
        update(word);
    }

    /// Returns the checksum and starts afresh.
    public long take() {
        long value = high.getValue() << Integer.SIZE | low.getValue();
        high.reset();
        low.reset();
        return value;
    }
}
