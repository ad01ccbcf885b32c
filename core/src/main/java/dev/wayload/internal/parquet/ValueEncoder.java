package dev.wayload.internal.parquet;

import dev.wayload.internal.batch.ByteSink;
import org.apache.parquet.format.Encoding;

/// One of Parquet's ways to write the values of a page.
interface ValueEncoder {
    Encoding encoding();

    /// Appends the values, and tells `statistics` of them. They may be overwritten.
    void writePage(PageValues page, ByteSink out, ChunkStatistics statistics);

    /// Ends a column chunk. Appends the body of its dictionary page and returns its entries; -1 if it has none.
    default int endChunk(ByteSink out) {
        return -1;
    }
}
