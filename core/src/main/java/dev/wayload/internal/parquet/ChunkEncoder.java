package dev.wayload.internal.parquet;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.PageStyle;
import dev.wayload.internal.layout.CodedColumn;
import dev.wayload.internal.layout.SortedRows;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.Util;

/// Encodes ranges of one sorted column as column chunks of compressed pages.
final class ChunkEncoder implements AutoCloseable {
    /// Pages that shrink less than this are noise, in which a longer search finds no more.
    private static final int NOISE_RATIO = 2;

    /// Long pages give zstd enough to work with, and still let a reader skip most of a row group.
    private static final int PAGE_ROWS = 1 << 17;

    private static final int TEXT_PAGE_BYTES = 1 << 20;

    private final SortedRows.SortedColumn column;
    private final CodedColumn coded;
    private final PageCompressor compressor;
    private final ByteSink body = new ByteSink(1024);
    private final ByteSink compressed = new ByteSink(1024);
    private final int plainTextRows;
    private final int[] codes;
    private final int[] levels;
    private final PageValues pageValues;
    private int dictionaryEntries;

    ChunkEncoder(SortedRows.SortedColumn column, int rows, PageStyle style) {
        this.column = column;
        compressor = new PageCompressor(style);
        coded = column.coded();
        pageValues = new PageValues(coded);
        codes = new int[Math.min(rows, PAGE_ROWS)];
        levels = new int[coded.hasNulls() ? codes.length : 0];
        long textBytes = coded.texts().totalBytes() / Math.max(1, coded.entries());
        plainTextRows = Math.clamp(TEXT_PAGE_BYTES / (textBytes + 1), 1, PAGE_ROWS);
    }

    /// The most in one page.
    int pageRows() {
        return codes.length;
    }

    int lastDictionaryEntries() {
        return dictionaryEntries;
    }

    EncodedChunk encode(ValueEncoder values, int from, int to) throws IOException {
        boolean plainText = coded.type().isText() && values instanceof PlainEncoder;
        compressor.expectBulk(plainText || values instanceof DeltaEncoder);
        ChunkStatistics statistics = new ChunkStatistics(coded);
        List<EncodedChunk.Page> pages = new ArrayList<>();
        for (int start = from, rows; start < to; start += rows) {
            rows = Math.min(plainText ? plainTextRows : PAGE_ROWS, to - start);
            column.copyCodes(start, start + rows, codes);
            if (plainText) rows = rowsThatFit(rows);
            int count = writeLevels(rows);
            values.writePage(pageValues.set(codes, count), body, statistics);
            statistics.endPage(rows - count);
            PageHeader header = new PageHeader().setType(PageType.DATA_PAGE);
            header.setData_page_header(new DataPageHeader(rows, values.encoding(), Encoding.RLE, Encoding.RLE));
            pages.add(compress(header, start - from));
            if (header.getCompressed_page_size() > header.getUncompressed_page_size() / NOISE_RATIO)
                compressor.expectBulk(true);
        }
        dictionaryEntries = values.endChunk(body);
        PageHeader header = new PageHeader().setType(PageType.DICTIONARY_PAGE);
        header.setDictionary_page_header(new DictionaryPageHeader(dictionaryEntries, Encoding.PLAIN));
        EncodedChunk.Page dictionary = dictionaryEntries < 0 ? null : compress(header, 0);
        return new EncodedChunk(
                compressor.declared(),
                values.encoding(),
                dictionary,
                pages,
                statistics.total(),
                statistics.pageIndex());
    }

    /// Ends a page early where its texts are far longer than the column's mean.
    private int rowsThatFit(int rows) {
        long bytes = 0;
        for (int row = 0; row < rows; row++) {
            if (bytes > 4 * TEXT_PAGE_BYTES) return row;
            if (codes[row] != 0) bytes += coded.texts().length(codes[row] - 1);
        }
        return rows;
    }

    /// Writes which rows have a value, closes the gaps that NULLs leave in `codes`, and returns the values left.
    private int writeLevels(int rows) {
        int lengthAt = body.extend(Integer.BYTES);
        int count = rows;
        if (coded.hasNulls()) {
            count = dropNulls(rows);
            HybridEncoder.encode(levels, rows, 1, body);
        } else {
            HybridEncoder.writeRepeat(1, rows, 1, body);
        }
        Bytes.putInt(body.array(), lengthAt, body.size() - lengthAt - Integer.BYTES);
        return count;
    }

    private int dropNulls(int rows) {
        int count = 0;
        for (int row = 0; row < rows; row++) {
            int code = codes[row];
            int present = -code >>> 31;
            levels[row] = present;
            codes[count] = code;
            count += present;
        }
        return count;
    }

    /// Turns the body into a page, and empties it.
    private EncodedChunk.Page compress(PageHeader header, int firstRow) throws IOException {
        compressor.compress(body, compressed);
        int length = compressed.size();
        CRC32 crc = new CRC32();
        crc.update(compressed.array(), 0, length);
        header.setUncompressed_page_size(body.size())
                .setCompressed_page_size(length)
                .setCrc((int) crc.getValue());
        ByteSink page = new ByteSink(64);
        Util.writePageHeader(header, page);
        int uncompressedBytes = page.size() + body.size();
        page.write(compressed.array(), 0, length);
        body.truncate(0);
        return new EncodedChunk.Page(page.toArray(), uncompressedBytes, firstRow);
    }

    @Override
    public void close() {
        compressor.close();
    }
}
