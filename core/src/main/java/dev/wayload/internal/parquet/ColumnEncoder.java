package dev.wayload.internal.parquet;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.ColumnType;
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
public final class ColumnEncoder implements AutoCloseable {
    /// Readers work on row groups in parallel, and skip whole ones by their statistics.
    public static final int ROW_GROUP_ROWS = 1 << 21;

    /// Pages that shrink less than this are noise, in which a longer search finds no more.
    private static final int NOISE_RATIO = 2;

    /// Plain values leave all the work to zstd, when writing and when reading, and so must be clearly smaller.
    private static final double PLAIN_PENALTY = 1.15;

    /// Long pages give zstd enough to work with, and still let a reader skip most of a row group.
    private static final int PAGE_ROWS = 1 << 17;

    private static final int TEXT_PAGE_BYTES = 1 << 20;
    private static final int MAX_DICTIONARY_BYTES = 16 << 20;

    private final SortedRows.SortedColumn column;
    private final CodedColumn coded;
    private final PageCompressor compressor;
    private final ByteSink body = new ByteSink(1024);
    private final ByteSink compressed = new ByteSink(1024);
    private final boolean plainText;
    private final int[] codes;
    private final int[] levels;
    private final PageValues pageValues;
    private final ValueEncoder encoder;

    public ColumnEncoder(SortedRows.SortedColumn column, int rows) throws IOException {
        this(column, rows, PageCodec.QUICK_ZSTD);
    }

    public ColumnEncoder(SortedRows.SortedColumn column, int rows, PageCodec codec) throws IOException {
        this.column = column;
        compressor = new PageCompressor(codec);
        coded = column.coded();
        pageValues = new PageValues(coded);
        ColumnType type = coded.type();
        boolean repeats = coded.isDistinct()
                && type.kind() != ColumnType.Kind.BOOL
                && coded.entries() <= rows / 2
                && coded.texts().totalBytes() <= MAX_DICTIONARY_BYTES;
        plainText = type.isText() && !repeats;
        long textBytes = plainText ? coded.texts().totalBytes() / Math.max(1, coded.entries()) : 0;
        codes = new int[Math.min(rows, Math.clamp(TEXT_PAGE_BYTES / (textBytes + 1), 1, PAGE_ROWS))];
        levels = new int[coded.hasNulls() ? codes.length : 0];
        ValueEncoder usual = repeats ? new DictionaryEncoder(coded) : new PlainEncoder(coded);
        // Places of one byte are hard to beat. With more values, only trying tells.
        if (coded.entries() <= 1 << 8 || type.isText()) encoder = usual;
        else if (ParquetTypes.isInteger(type)) encoder = smaller(usual, new DeltaEncoder(coded), rows);
        else encoder = codec == PageCodec.QUICK_ZSTD ? usual : smaller(usual, new SplitEncoder(coded), rows);
    }

    private ValueEncoder smaller(ValueEncoder one, ValueEncoder other, int rows) throws IOException {
        return trialBytes(one, rows)
                                * (one instanceof PlainEncoder && other instanceof DeltaEncoder ? PLAIN_PENALTY : 1)
                        <= trialBytes(other, rows)
                ? one
                : other;
    }

    /// What a page from the middle takes, with its share of a dictionary that holds all of the column's values.
    private double trialBytes(ValueEncoder candidate, int rows) throws IOException {
        int from = (rows - codes.length) / 2;
        EncodedChunk trial = encode(candidate, from, from + codes.length);
        double bytes = trial.pages().getFirst().bytes().length;
        EncodedChunk.Page dictionary = trial.dictionary();
        if (dictionary == null) return bytes;
        double bytesPerEntry =
                (double) dictionary.bytes().length * ParquetTypes.width(coded.type()) / dictionary.uncompressedBytes();
        return bytes + bytesPerEntry * coded.entries() * codes.length / Math.min(rows, ROW_GROUP_ROWS);
    }

    public EncodedChunk encode(int from, int to) throws IOException {
        return encode(encoder, from, to);
    }

    private EncodedChunk encode(ValueEncoder values, int from, int to) throws IOException {
        compressor.expectBulk(plainText || values instanceof DeltaEncoder);
        ChunkStatistics statistics = new ChunkStatistics(coded);
        List<EncodedChunk.Page> pages = new ArrayList<>();
        for (int start = from, rows; start < to; start += rows) {
            rows = Math.min(codes.length, to - start);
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
        int entries = values.endChunk(body);
        PageHeader header = new PageHeader().setType(PageType.DICTIONARY_PAGE);
        header.setDictionary_page_header(new DictionaryPageHeader(entries, Encoding.PLAIN));
        EncodedChunk.Page dictionary = entries < 0 ? null : compress(header, 0);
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
