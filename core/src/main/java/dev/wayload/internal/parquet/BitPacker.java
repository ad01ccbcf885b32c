package dev.wayload.internal.parquet;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.Bytes;

/// Appends values of any width as Parquet packs them: without gaps, lowest bit first.
final class BitPacker {
    private final ByteSink out;
    private long word;
    private int filledBits;

    BitPacker(ByteSink out) {
        this.out = out;
    }

    static int bitsFor(long unsigned) {
        return Long.SIZE - Long.numberOfLeadingZeros(unsigned);
    }

    /// @param value has no bit set beyond `bits`
    void add(long value, int bits) {
        word |= value << filledBits;
        filledBits += bits;
        if (filledBits < Long.SIZE) return;
        putWord();
        filledBits -= Long.SIZE;
        word = filledBits == 0 ? 0 : value >>> (bits - filledBits);
    }

    /// Call it once the values fill whole bytes, as any eight of one width do.
    void flush() {
        putWord();
        out.truncate(out.size() - Long.BYTES + filledBits / Byte.SIZE);
        word = 0;
        filledBits = 0;
    }

    private void putWord() {
        int at = out.extend(Long.BYTES);
        Bytes.putLong(out.array(), at, word);
    }
}
