package dev.wayload.internal.parquet;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TextDictionary;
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

/// Encodes ranges of one sorted column as column chunks: with a dictionary where values repeat, else plain.
public final class ColumnEncoder implements AutoCloseable {
    private static final int ZSTD_LEVEL = 3;

    /// Long pages give zstd enough to work with, and still let a reader skip most of a row group.
    private static final int PAGE_ROWS = 1 << 17;

    private static final int PLAIN_PAGE_BYTES = 1 << 20;
    private static final int MAX_DICTIONARY_BYTES = 16 << 20;

    private final SortedRows.SortedColumn column;
    private final CodedColumn coded;
    private final boolean useDictionary;
    private final int pageRows;
    private final ZstdCompressCtx zstd = new ZstdCompressCtx().setLevel(ZSTD_LEVEL);
    private final ByteSink body = new ByteSink(1024);
    private final ByteSink compressed = new ByteSink(1024);
    private final int[] codes;
    private final int[] levels;
    private final ChunkDictionary dictionary;

    public ColumnEncoder(SortedRows.SortedColumn column, int rows) {
        this.column = column;
        coded = column.coded();
        useDictionary = coded.isDistinct()
                && coded.type().kind() != ColumnType.Kind.BOOL
                && coded.entries() <= rows / 2
                && coded.texts().totalBytes() <= MAX_DICTIONARY_BYTES;
        long valueBytes = Long.BYTES + coded.texts().totalBytes() / Math.max(1, coded.entries());
        pageRows = Math.min(rows, useDictionary ? PAGE_ROWS : Math.clamp(PLAIN_PAGE_BYTES / valueBytes, 1, PAGE_ROWS));
        codes = new int[pageRows];
        levels = new int[pageRows];
        dictionary = new ChunkDictionary(useDictionary ? coded.entries() : 0);
    }

    public EncodedChunk encode(int from, int to) throws IOException {
        ChunkStatistics statistics = new ChunkStatistics(coded);
        List<EncodedChunk.Page> pages = new ArrayList<>();
        for (int start = from, rows; start < to; start += rows) {
            rows = Math.min(pageRows, to - start);
            column.copyCodes(start, start + rows, codes);
            if (!useDictionary && coded.type().isText()) rows = rowsThatFit(rows);
            encodePage(rows, statistics);
            Encoding encoding = useDictionary ? Encoding.RLE_DICTIONARY : Encoding.PLAIN;
            PageHeader header = new PageHeader().setType(PageType.DATA_PAGE);
            header.setData_page_header(new DataPageHeader(rows, encoding, Encoding.RLE, Encoding.RLE));
            pages.add(compress(header, start - from));
        }
        return new EncodedChunk(
                useDictionary ? dictionaryPage() : null, pages, statistics.total(), statistics.pageIndex());
    }

    /// Ends a page early where its texts are far longer than the column's mean.
    private int rowsThatFit(int rows) {
        long bytes = 0;
        for (int row = 0; row < rows; row++) {
            if (bytes > 4 * PLAIN_PAGE_BYTES) return row;
            if (codes[row] != 0) bytes += coded.texts().length(codes[row] - 1);
        }
        return rows;
    }

    private void encodePage(int rows, ChunkStatistics statistics) {
        body.truncate(0);
        int count = writeLevels(rows);
        if (useDictionary) {
            dictionary.translate(codes, count);
            statistics.addPage(dictionary.pageCodes(), dictionary.pageCodeCount(), rows - count);
            body.write(dictionary.bitWidth());
            HybridEncoder.encode(codes, count, dictionary.bitWidth(), body);
        } else {
            statistics.addPage(codes, count, rows - count);
            writePlain(codes, count);
        }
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

    private void writePlain(int[] values, int count) {
        if (coded.type().isText()) writeTexts(values, count);
        else if (coded.type().kind() == ColumnType.Kind.BOOL) writeBooleans(values, count);
        else writeNumbers(values, count);
    }

    private void writeTexts(int[] values, int count) {
        TextDictionary texts = coded.texts();
        for (int i = 0; i < count; i++) {
            int entry = values[i] - 1;
            body.writeInt(texts.length(entry));
            body.write(texts.owner(entry), texts.start(entry), texts.length(entry));
        }
    }

    private void writeBooleans(int[] values, int count) {
        for (int i = 0; i < count; i++) levels[i] = (int) coded.number(values[i]);
        HybridEncoder.writeBits(levels, 0, count, body);
    }

    private void writeNumbers(int[] values, int count) {
        int width = ParquetTypes.width(coded.type());
        int start = body.extend(count * width + Long.BYTES);
        for (int i = 0; i < count; i++) Bytes.putLong(body.array(), start + i * width, coded.number(values[i]));
        body.truncate(start + count * width);
    }

    private EncodedChunk.Page dictionaryPage() throws IOException {
        body.truncate(0);
        writePlain(dictionary.chunkCodes(), dictionary.size());
        PageHeader header = new PageHeader().setType(PageType.DICTIONARY_PAGE);
        header.setDictionary_page_header(new DictionaryPageHeader(dictionary.size(), Encoding.PLAIN));
        dictionary.clear();
        return compress(header, 0);
    }

    private EncodedChunk.Page compress(PageHeader header, int firstRow) throws IOException {
        compressed.truncate(0);
        compressed.extend((int) Zstd.compressBound(body.size()));
        int length = zstd.compressByteArray(compressed.array(), 0, compressed.size(), body.array(), 0, body.size());
        CRC32 crc = new CRC32();
        crc.update(compressed.array(), 0, length);
        header.setUncompressed_page_size(body.size())
                .setCompressed_page_size(length)
                .setCrc((int) crc.getValue());
        ByteSink page = new ByteSink(64);
        Util.writePageHeader(header, page);
        int headerBytes = page.size();
        page.write(compressed.array(), 0, length);
        return new EncodedChunk.Page(page.toArray(), headerBytes + body.size(), firstRow);
    }

    @Override
    public void close() {
        zstd.close();
    }
}
