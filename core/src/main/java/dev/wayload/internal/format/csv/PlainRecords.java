package dev.wayload.internal.format.csv;

import dev.wayload.internal.batch.Bytes;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/// The quick way through records that have no quotes and just the expected fields. It first lists where the marks of a
/// few kilobytes stand, so that finding one field does not wait for the end of the one before.
final class PlainRecords {
    private static final int WINDOW_BYTES = 1 << 13;

    /// Places are listed this many at a time, whether or not so many are left: a loop's end would be mispredicted.
    private static final int PLACES_AT_ONCE = 12;

    private final long[] words = new long[WINDOW_BYTES / Long.BYTES];

    /// Where the separators, line ends and quotes are; those in `[next, count)` are still to come.
    private final int[] places = new int[WINDOW_BYTES + PLACES_AT_ONCE];

    private int next;
    private int count;

    /// Call this unless the next record follows the last one that was scanned.
    void restart() {
        next = count;
    }

    /// Like [CsvScanner#scan], but returns -1 for a record that is not plain, or is too long or too near the array's
    /// end.
    int scan(CsvScanner dialect, byte[] bytes, int at, int end, Fields fields) {
        int width = fields.width();
        if (count - next < width) listPlaces(dialect, bytes, at, end);
        if (count - next < width) return -1;
        int last = places[next + width - 1];
        int wrong = bytes[last] ^ dialect.lineEnd();
        for (int i = next; i < next + width - 1; i++) wrong |= bytes[places[i]] ^ dialect.separator();
        if (wrong != 0 || last > end) return -1;
        fields.setAll(at, places, next, dialect.trimmedEnd(bytes, at, last));
        next += width;
        return last + 1;
    }

    private void listPlaces(CsvScanner dialect, byte[] bytes, int at, int end) {
        int wanted = Math.min(WINDOW_BYTES, end - at + Long.SIZE);
        int groups = Math.min(wanted, bytes.length - at) / Long.SIZE;
        ByteBuffer.wrap(bytes, at, groups * Long.SIZE)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asLongBuffer()
                .get(words, 0, groups * Long.BYTES);
        char quote = dialect.quote() == 0 ? dialect.separator() : dialect.quote();
        flagMarks(words, groups * Long.BYTES, dialect.separator(), dialect.lineEnd(), quote);
        next = 0;
        count = 0;
        for (int group = 0; group < groups; group++) count = list(join(group), at + group * Long.SIZE, count);
    }

    /// Leaves the high bit of each byte that is one of the three. The compiler turns this loop into vector code.
    private static void flagMarks(long[] words, int count, char one, char two, char three) {
        long ones = one * Bytes.EACH_BYTE;
        long twos = two * Bytes.EACH_BYTE;
        long threes = three * Bytes.EACH_BYTE;
        for (int i = 0; i < count; i++) {
            long low = words[i] & ~Bytes.HIGH_BITS;
            long others = ((low ^ ones) + ~Bytes.HIGH_BITS)
                    & ((low ^ twos) + ~Bytes.HIGH_BITS)
                    & ((low ^ threes) + ~Bytes.HIGH_BITS);
            words[i] = ~(others | words[i]) & Bytes.HIGH_BITS;
        }
    }

    /// A bit for each of the group's 64 bytes. The product gathers a word's flags in its top byte.
    private long join(int group) {
        long bits = 0;
        for (int word = 0; word < Long.BYTES; word++)
            bits |= (words[group * Long.BYTES + word] * 0x0002040810204081L) >>> 56 << (word * Byte.SIZE);
        return bits;
    }

    private int list(long bits, int first, int from) {
        int to = from + Long.bitCount(bits);
        for (int at = from; at < to; at += PLACES_AT_ONCE) {
            for (int i = 0; i < PLACES_AT_ONCE; i++, bits &= bits - 1)
                places[at + i] = first + Long.numberOfTrailingZeros(bits);
        }
        return to;
    }
}
