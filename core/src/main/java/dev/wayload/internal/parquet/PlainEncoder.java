package dev.wayload.internal.parquet;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TextDictionary;
import dev.wayload.internal.layout.CodedColumn;
import org.apache.parquet.format.Encoding;

/// Values one after the other: numbers at their full width, booleans as bits, texts after their lengths.
record PlainEncoder(CodedColumn column) implements ValueEncoder {
    @Override
    public Encoding encoding() {
        return Encoding.PLAIN;
    }

    @Override
    public void writePage(PageValues page, ByteSink out, ChunkStatistics statistics) {
        statistics.add(page);
        write(page, out);
    }

    void write(PageValues page, ByteSink out) {
        if (column.type().isText()) writeTexts(page.codes, page.count, out);
        else if (column.type().kind() == ColumnType.Kind.BOOL) writeBooleans(page.codes, page.count, out);
        else writeNumbers(page.numbers(), page.count, out);
    }

    private void writeTexts(int[] codes, int count, ByteSink out) {
        TextDictionary texts = column.texts();
        for (int i = 0; i < count; i++) {
            int entry = codes[i] - 1;
            out.writeInt(texts.length(entry));
            out.write(texts.owner(entry), texts.start(entry), texts.length(entry));
        }
    }

    /// A column of booleans has at most two codes.
    private void writeBooleans(int[] codes, int count, ByteSink out) {
        int flip = count > 0 && column.number(1) == 0 ? 1 : 0;
        for (int i = 0; i < count; i++) codes[i] = (codes[i] & 1) ^ flip;
        HybridEncoder.writeBits(codes, 0, count, out);
    }

    private void writeNumbers(long[] numbers, int count, ByteSink out) {
        int width = ParquetTypes.width(column.type());
        int start = out.extend(count * width + Long.BYTES);
        byte[] bytes = out.array();
        for (int i = 0; i < count; i++) Bytes.putLong(bytes, start + i * width, numbers[i]);
        out.truncate(start + count * width);
    }
}
