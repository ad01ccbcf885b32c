package dev.wayload.internal.parquet;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.layout.CodedColumn;
import java.util.Arrays;
import org.apache.parquet.format.Encoding;

/// Values as places in their column chunk's dictionary, which holds only the values that occur in the chunk.
final class DictionaryEncoder implements ValueEncoder {
    private final PlainEncoder plain;
    private final PageValues distinct;
    /// For each code, its place in the chunk's dictionary plus one; 0 if it has none.
    private final int[] chunkPlaces;
    /// The same, but only for the codes met in the current page, so that one look-up also finds its distinct values.
    private final int[] pagePlaces;

    private final int[] chunkCodes;
    private final int[] pageCodes;
    private final int bitStep;
    private int size;
    private int pageSize;

    /// @param bitStep what the places' width is a multiple of
    DictionaryEncoder(CodedColumn column, int bitStep) {
        this.bitStep = bitStep;
        plain = new PlainEncoder(column);
        distinct = new PageValues(column);
        chunkPlaces = new int[column.entries() + 1];
        pagePlaces = new int[column.entries() + 1];
        chunkCodes = new int[column.entries()];
        pageCodes = new int[column.entries()];
    }

    @Override
    public Encoding encoding() {
        return Encoding.RLE_DICTIONARY;
    }

    @Override
    public void writePage(PageValues page, ByteSink out, ChunkStatistics statistics) {
        int[] codes = page.codes;
        int count = page.count;
        // Sorting leaves many columns in long runs, which need no look-up for each row.
        for (int at = 0, end; at < count; at = end) {
            end = Math.min(count, at + 256);
            boolean run = codes[at] == codes[end - 1] && HybridEncoder.repeatEnd(codes, at, end) == end;
            if (run) Arrays.fill(codes, at, end, place(codes[at]));
            else translate(codes, at, end);
        }
        statistics.add(distinct.set(pageCodes, pageSize));
        while (pageSize > 0) pagePlaces[pageCodes[--pageSize]] = 0;
        int bitWidth = Math.ceilDiv(BitPacker.bitsFor(Math.max(1, size - 1)), bitStep) * bitStep;
        out.write(bitWidth);
        HybridEncoder.encode(codes, count, bitWidth, out);
    }

    private void translate(int[] codes, int from, int to) {
        for (int i = from; i < to; i++) codes[i] = place(codes[i]);
    }

    private int place(int code) {
        if (pagePlaces[code] == 0) meet(code);
        return pagePlaces[code] - 1;
    }

    private void meet(int code) {
        if (chunkPlaces[code] == 0) {
            chunkCodes[size] = code;
            chunkPlaces[code] = ++size;
        }
        pageCodes[pageSize++] = code;
        pagePlaces[code] = chunkPlaces[code];
    }

    @Override
    public int endChunk(ByteSink out) {
        int entries = size;
        plain.write(distinct.set(chunkCodes, entries), out);
        while (size > 0) chunkPlaces[chunkCodes[--size]] = 0;
        return entries;
    }
}
