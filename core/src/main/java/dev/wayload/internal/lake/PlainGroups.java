package dev.wayload.internal.lake;

import dev.wayload.internal.batch.PageStyle;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.layout.SortedRows;
import dev.wayload.internal.parquet.ColumnEncoder;
import dev.wayload.internal.parquet.EncodedChunk;
import dev.wayload.internal.parquet.GeoParquet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/// Encodes row groups as ordinary Parquet.
final class PlainGroups implements GroupFormat {
    private final TableSchema schema;
    /// The partition columns are not among these: their values stand in the folders' names.
    private final List<TableSchema.Field> storedFields;

    /// @param schema with the input column
    PlainGroups(TableSchema schema) {
        this.schema = schema;
        storedFields = schema.fields().stream()
                .filter(field -> !schema.partition().contains(field.name()))
                .toList();
    }

    @Override
    public StagingFile open(Path staging, String folder) throws IOException {
        StagingFile file = new StagingFile(staging, folder, storedFields, schema.groupOrder());
        GeoParquet.declare(storedFields, file.writer());
        return file;
    }

    @Override
    public String suffix() {
        return ".parquet";
    }

    @Override
    public List<Encoded> encode(SortedRows rows, List<Integer> starts) throws IOException {
        EncodedChunk[][] chunks = new EncodedChunk[starts.size() - 1][storedFields.size()];
        rows.forEachColumn((column, values) -> {
            int stored = storedFields.indexOf(schema.fields().get(column));
            if (stored < 0) return;
            PageStyle style = schema.pages().of(storedFields.get(stored).name());
            try (ColumnEncoder encoder = new ColumnEncoder(values, starts, style)) {
                for (int group = 0; group < chunks.length; group++)
                    chunks[group][stored] = encoder.encode(starts.get(group), starts.get(group + 1));
            }
        });
        return IntStream.range(0, chunks.length)
                .mapToObj(group -> new Encoded(List.of(chunks[group]), starts.get(group + 1) - starts.get(group)))
                .toList();
    }
}
