package dev.wayload.internal.parquet;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.layout.CodedColumn;
import java.util.Arrays;
import org.apache.parquet.format.Encoding;

/// Integers as differences from their predecessors (DELTA_BINARY_PACKED).
///
/// Each block holds its least difference, the width of each of its miniblocks, and what each difference has beyond the
/// least. The format leaves all three to the writer.
final class DeltaEncoder implements ValueEncoder {
    enum Widths {
        /// One least difference and one width of whole bytes. Equal differences are then equal bytes wherever they
        /// stand, and zstd finds them.
        PAGE,
        /// Whole bytes too, but a jump widens only its own block.
        BLOCK,
        /// As few bits as each miniblock needs, as other writers pack. It suits differences without patterns.
        TIGHT
    }

    /// Readers unpack a block at a time, so it is not the whole page.
    private static final int LONG_BLOCK_VALUES = 2048;

    /// The least that the format allows.
    private static final int SHORT_BLOCK_VALUES = 128;

    private static final int MINIBLOCK_VALUES = 32;

    /// Adding this leaves a small difference the same low byte at every width, with constant bytes above it.
    private static final long CENTRE = 0x8080_8080_8080_8080L;

    /// Differences of INT32 values wrap at 32 bits; shifting left and back by this does that.
    private final int wrapShift;

    private final Widths widths;
    private long least;
    private long greatest;

    DeltaEncoder(CodedColumn column, Widths widths) {
        this.widths = widths;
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
        int blockValues = Math.min(
                widths == Widths.PAGE ? LONG_BLOCK_VALUES : SHORT_BLOCK_VALUES,
                Math.ceilDiv(Math.max(count, 1), SHORT_BLOCK_VALUES) * SHORT_BLOCK_VALUES);
        out.writeVarint(blockValues);
        out.writeVarint(widths == Widths.TIGHT ? blockValues / MINIBLOCK_VALUES : 1);
        out.writeVarint(count);
        writeSigned(count == 0 ? 0 : wrap(numbers[0]), out);
        for (int first = 1; first < count; first += blockValues) {
            int end = Math.min(count, first + blockValues);
            if (first == 1) takeDeltas(numbers, count);
            if (widths != Widths.PAGE) findRange(numbers, first, end);
            if (widths == Widths.BLOCK) centre();
            writeSigned(least, out);
            if (widths == Widths.TIGHT) packBits(numbers, first, end, out);
            else packBytes(numbers, first, end, blockValues, out);
        }
    }

    /// Replaces each number but the first by its difference.
    private void takeDeltas(long[] numbers, int count) {
        for (int i = count - 1; i > 0; i--) numbers[i] = wrap(numbers[i] - numbers[i - 1]);
        findRange(numbers, 1, count);
    }

    private void findRange(long[] deltas, int from, int to) {
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (int i = from; i < to; i++) {
            if (deltas[i] < min) min = deltas[i];
            if (deltas[i] > max) max = deltas[i];
        }
        least = min;
        greatest = max;
    }

    /// Widens the range to the first of a fixed few that holds it, so that blocks agree on their bytes.
    private void centre() {
        for (int bits = Byte.SIZE; least != greatest && bits < Long.SIZE - wrapShift; bits += Byte.SIZE) {
            long low = -(CENTRE >>> -bits);
            long high = low + (1L << bits) - 1;
            if (least < low || greatest > high) continue;
            least = low;
            greatest = high;
            return;
        }
    }

    /// Each value is written as a whole word, whose excess the next one overwrites.
    private void packBytes(long[] deltas, int first, int end, int blockValues, ByteSink out) {
        int width = Math.ceilDiv(BitPacker.bitsFor(greatest - least), Byte.SIZE);
        out.write(width * Byte.SIZE);
        int start = out.extend(blockValues * width + Long.BYTES);
        byte[] bytes = out.array();
        for (int i = 0; i < end - first; i++) Bytes.putLong(bytes, start + i * width, deltas[first + i] - least);
        Arrays.fill(bytes, start + (end - first) * width, start + blockValues * width, (byte) 0);
        out.truncate(start + blockValues * width);
    }

    /// A miniblock past the end has the width 0, and so no bytes.
    private void packBits(long[] deltas, int first, int end, ByteSink out) {
        int widthAt = out.extend(SHORT_BLOCK_VALUES / MINIBLOCK_VALUES);
        BitPacker packer = new BitPacker(out);
        for (int from = first; from < first + SHORT_BLOCK_VALUES; from += MINIBLOCK_VALUES) {
            long used = 0;
            for (int i = from; i < Math.min(end, from + MINIBLOCK_VALUES); i++) used |= deltas[i] - least;
            int bits = BitPacker.bitsFor(used);
            out.array()[widthAt++] = (byte) bits;
            for (int i = from; i < from + MINIBLOCK_VALUES; i++) packer.add(i < end ? deltas[i] - least : 0, bits);
        }
        packer.flush();
    }

    private long wrap(long value) {
        return value << wrapShift >> wrapShift;
    }

    private static void writeSigned(long value, ByteSink out) {
        out.writeVarint(value << 1 ^ value >> (Long.SIZE - 1));
    }
}
