package dev.wayload.internal.parquet;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.layout.CodedColumn;
import org.apache.parquet.format.Encoding;

/// Numbers as all their first bytes, then all their second ones, and so on (BYTE_STREAM_SPLIT). The bytes
/// that neighbours share, and those that are zero in a single-precision value held as a double, then form runs.
record SplitEncoder(CodedColumn column) implements ValueEncoder {
    @Override
    public Encoding encoding() {
        return Encoding.BYTE_STREAM_SPLIT;
    }

    @Override
    public void writePage(PageValues page, ByteSink out, ChunkStatistics statistics) {
        statistics.add(page);
        int count = page.count;
        long[] numbers = page.numbers();
        int width = ParquetTypes.width(column.type());
        int start = out.extend(count * width);
        byte[] bytes = out.array();
        for (int part = 0; part < width; part++) {
            for (int i = 0; i < count; i++)
                bytes[start + part * count + i] = (byte) (numbers[i] >>> (part * Byte.SIZE));
        }
    }
}
