package dev.wayload.internal.parquet;

import java.util.List;
import org.apache.parquet.format.ColumnIndex;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.Statistics;
import org.jspecify.annotations.Nullable;

/// One column of one row group, compressed and ready to be placed in a file.
///
/// @param dictionary the dictionary page, if the encoding has one
/// @param pageIndex null to leave out both page indexes, and the counts of pages by encoding
public record EncodedChunk(
        CompressionCodec codec,
        Encoding encoding,
        @Nullable Page dictionary,
        List<Page> pages,
        Statistics statistics,
        @Nullable ColumnIndex pageIndex) {
    /// A page with its header.
    public record Page(byte[] bytes, int uncompressedBytes, int firstRow) {}

    /// What its pages take in a file.
    public long bytes() {
        long bytes = dictionary == null ? 0 : dictionary.bytes.length;
        for (Page page : pages) bytes += page.bytes.length;
        return bytes;
    }
}
