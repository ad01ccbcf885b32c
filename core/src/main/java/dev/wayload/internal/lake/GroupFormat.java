package dev.wayload.internal.lake;

import dev.wayload.internal.layout.SortedRows;
import dev.wayload.internal.parquet.EncodedChunk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/// How a [TableStager] stores the groups of rows that it cuts.
interface GroupFormat {
    /// A row group of Parquet, which has so many rows.
    record Encoded(List<EncodedChunk> chunks, int rows) {}

    StagingFile open(Path staging, String folder) throws IOException;

    /// The end of the files' names.
    String suffix();

    /// Encodes the groups between the places that [RowGroups#starts] gives.
    List<Encoded> encode(SortedRows rows, List<Integer> starts) throws IOException;
}
