package dev.wayload.internal.parquet;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.layout.CodedColumn;
import java.util.Arrays;
import org.apache.parquet.format.Encoding;

/// Integers as differences from their predecessors (DELTA_BINARY_PACKED).
///
/// All blocks of a page share one least difference and one width of whole bytes. Equal differences are then equal
/// bytes wherever they stand, and zstd finds them.
final class DeltaEncoder implements ValueEncoder {
    /// One miniblock to a block. Readers unpack a block at a time, so it is not the whole page.
    private static final int BLOCK_VALUES = 2048;

    /// Differences of INT32 values wrap at 32 bits; shifting left and back by this does that.
    private final int wrapShift;

    private long least;
    private long greatest;

    DeltaEncoder(CodedColumn column) {

        wrapShift = Long.SIZE - ParquetTypes.width(column.type()) * Byte.SIZE;
    }

    @Override
    public Encoding encoding() {
        return Encoding.DELTA_BINARY_PACKED;
    }

    @Override
    public void writePage(PageValues page, ByteSink out, ChunkStatistics statistics) {
        statistics.add(page);
        int count = page.count;
        long[] numbers = page.numbers();
        // A block longer than the page would be mostly padding.
        int blockValues = Math.min(BLOCK_VALUES, Math.ceilDiv(Math.max(count, 1), 128) * 128);
        out.writeVarint(blockValues);
        out.writeVarint(1);
        out.writeVarint(count);
        writeSigned(count == 0 ? 0 : wrap(numbers[0]), out);
        takeDeltas(numbers, count);
        int width = Math.ceilDiv(Long.SIZE - Long.numberOfLeadingZeros(greatest - least), Byte.SIZE);
        for (int first = 1; first < count; first += blockValues) {
            writeSigned(least, out);
            out.write(width * Byte.SIZE);
            int start = out.extend(blockValues * width + Long.BYTES);
            int values = Math.min(blockValues, count - first);
            pack(numbers, first, values, width, out.array(), start);
            Arrays.fill(out.array(), start + values * width, start + blockValues * width, (byte) 0);
            out.truncate(start + blockValues * width);
        }
    }

    /// Replaces each number but the first by its difference.
    private void takeDeltas(long[] numbers, int count) {
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        long previous = count == 0 ? 0 : numbers[0];
        for (int i = 1; i < count; i++) {
            long value = numbers[i];
            long delta = wrap(value - previous);
            previous = value;
            numbers[i] = delta;
            if (delta < min) min = delta;
            if (delta > max) max = delta;
        }
        least = min;
        greatest = max;
    }

    /// Each value is written as a whole word, whose excess the next one overwrites.
    private void pack(long[] deltas, int first, int values, int width, byte[] bytes, int start) {
        for (int i = 0; i < values; i++) Bytes.putLong(bytes, start + i * width, deltas[first + i] - least);
    }

    private long wrap(long value) {
        return value << wrapShift >> wrapShift;
    }

    private static void writeSigned(long value, ByteSink out) {
        out.writeVarint(value << 1 ^ value >> (Long.SIZE - 1));
    }
}
