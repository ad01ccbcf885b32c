package dev.wayload.internal.lake;

import dev.wayload.WayloadException;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.layout.CodedColumn;
import dev.wayload.internal.layout.SortedRows;
import dev.wayload.internal.layout.TableSorter;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Writes one table's sorted rows into staged Parquet files, one for each partition unless that is very large.
public final class TableStager implements TableSorter.Sink, Closeable {
    /// Each is a file, whose encoded columns wait in memory for all the others.
    private static final int MAX_PARTITIONS = 10_000;

    private static final long FILE_TARGET_BYTES = 512 << 20;

    private final TableSchema schema;
    private final int recipeVersion;
    private final Path staging;
    private final GroupFormat format;
    private final List<StagedFile> staged = new ArrayList<>();
    private @Nullable StagingFile open;

    /// Stages files in a folder that exists.
    ///
    /// @param schema with the input column
    public TableStager(TableSchema schema, int recipeVersion, Path staging) {
        this(schema, recipeVersion, staging, new PlainGroups(schema));
    }

    TableStager(TableSchema schema, int recipeVersion, Path staging, GroupFormat format) {
        this.schema = schema;
        this.recipeVersion = recipeVersion;
        this.staging = staging;
        this.format = format;
    }

    @Override
    public void write(SortedRows rows) throws IOException {
        if (rows.partitionStarts().size() - 1 + staged.size() > MAX_PARTITIONS) {
            throw new WayloadException("The table " + schema.name() + " would get more than " + MAX_PARTITIONS
                    + " partitions from one commit. Move a column with that many values from partition: to sort:.");
        }
        List<Integer> starts = schema.rowGroups().starts(rows.groupBreaks());
        List<GroupFormat.Encoded> encoded = format.encode(rows, starts);
        SortedRows.SortedColumn inputs = rows.columnToSend(schema.fields().size() - 1);
        for (int group = 0; group < encoded.size(); group++) {
            String folder = PartitionPath.of(schema, rows, starts.get(group));
            if (open != null && (!open.folder.equals(folder) || open.writer().bytes() >= FILE_TARGET_BYTES))
                finishFile(open);
            if (open == null) open = format.open(staging, folder);
            open.writer()
                    .writeRowGroup(
                            encoded.get(group).chunks(), encoded.get(group).rows());
            open.count(rowsByInput(inputs, starts.get(group), starts.get(group + 1)));
        }
    }

    private static Map<Integer, Long> rowsByInput(SortedRows.SortedColumn inputs, int from, int to) {
        CodedColumn coded = inputs.coded();
        if (coded.isConstant()) return Map.of((int) coded.number(1), (long) to - from);
        Map<Integer, Long> rows = new HashMap<>();
        int[] codes = new int[to - from];
        inputs.copyCodes(from, to, codes);
        for (int at = 0, end; at < codes.length; at = end) {
            end = at + 1;
            while (end < codes.length && codes[end] == codes[at]) end++;
            rows.merge((int) coded.number(codes[at]), (long) end - at, Long::sum);
        }
        return rows;
    }

    /// Completes the last file, and returns them all.
    public List<StagedFile> finish() throws IOException {
        if (open != null) finishFile(open);
        return staged;
    }

    private void finishFile(StagingFile file) throws IOException {
        staged.add(file.finish(format.suffix(), schema.name(), recipeVersion));
        open = null;
    }

    @Override
    public void close() throws IOException {
        if (open != null) open.close();
    }
}
