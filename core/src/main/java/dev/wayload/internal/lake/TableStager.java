package dev.wayload.internal.lake;

import dev.wayload.WayloadException;
import dev.wayload.internal.batch.PageStyle;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.layout.CodedColumn;
import dev.wayload.internal.layout.SortedRows;
import dev.wayload.internal.layout.TableSorter;
import dev.wayload.internal.parquet.ColumnEncoder;
import dev.wayload.internal.parquet.EncodedChunk;
import dev.wayload.internal.parquet.GeoParquet;
import dev.wayload.internal.parquet.ParquetWriter;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.jspecify.annotations.Nullable;

/// Writes one table's sorted rows into staged Parquet files, one for each partition unless that is very large.
public final class TableStager implements TableSorter.Sink, Closeable {
    /// Each is a file, whose encoded columns wait in memory for all the others.
    private static final int MAX_PARTITIONS = 10_000;

    private static final long FILE_TARGET_BYTES = 512 << 20;

    private final TableSchema schema;
    private final int recipeVersion;
    private final Path staging;
    /// The partition columns are not among these: their values stand in the folders' names.
    private final List<TableSchema.Field> storedFields = new ArrayList<>();

    private final List<StagedFile> staged = new ArrayList<>();
    private @Nullable OpenFile open;

    private record RowGroup(String folder, int from, int to, EncodedChunk[] chunks, Map<Integer, Long> rowsByInput) {}

    /// Stages files in a folder that exists.
    ///
    /// @param schema with the input column
    public TableStager(TableSchema schema, int recipeVersion, Path staging) {
        this.schema = schema;
        this.recipeVersion = recipeVersion;
        this.staging = staging;
        for (TableSchema.Field field : schema.fields())
            if (!schema.partition().contains(field.name())) storedFields.add(field);
    }

    @Override
    public void write(SortedRows rows) throws IOException {
        if (rows.partitionStarts().size() - 1 + staged.size() > MAX_PARTITIONS) {
            throw new WayloadException("The table " + schema.name() + " would get more than " + MAX_PARTITIONS
                    + " partitions from one commit. Move a column with that many values from partition: to sort:.");
        }
        List<Integer> starts = schema.rowGroups().starts(rows.groupBreaks());
        List<RowGroup> groups = rowGroups(rows, starts);
        rows.forEachColumn((column, values) -> {
            int stored = storedFields.indexOf(schema.fields().get(column));
            if (stored < 0) return;
            PageStyle style = schema.pages().of(storedFields.get(stored).name());
            try (ColumnEncoder encoder = new ColumnEncoder(values, starts, style)) {
                for (RowGroup group : groups) group.chunks[stored] = encoder.encode(group.from, group.to);
            }
            if (stored == storedFields.size() - 1) for (RowGroup group : groups) countInputs(values, group);
        });
        for (RowGroup group : groups) {
            if (open != null && (!open.folder.equals(group.folder) || open.writer.bytes() >= FILE_TARGET_BYTES))
                finishFile(open);
            if (open == null) open = new OpenFile(group.folder);
            open.writer.writeRowGroup(List.of(group.chunks), group.to - group.from);
            for (Map.Entry<Integer, Long> count : group.rowsByInput.entrySet()) {
                open.rowsByInput.merge(count.getKey(), count.getValue(), Long::sum);
            }
        }
    }

    private List<RowGroup> rowGroups(SortedRows rows, List<Integer> starts) {
        List<RowGroup> groups = new ArrayList<>();
        for (int group = 1; group < starts.size(); group++) {
            int from = starts.get(group - 1);
            groups.add(new RowGroup(
                    PartitionPath.of(schema, rows, from),
                    from,
                    starts.get(group),
                    new EncodedChunk[storedFields.size()],
                    new TreeMap<>()));
        }
        return groups;
    }

    private static void countInputs(SortedRows.SortedColumn inputs, RowGroup group) {
        CodedColumn coded = inputs.coded();
        if (coded.isConstant()) {
            group.rowsByInput.put((int) coded.number(1), (long) group.to - group.from);
            return;
        }
        int[] codes = new int[group.to - group.from];
        inputs.copyCodes(group.from, group.to, codes);
        for (int code : codes) group.rowsByInput.merge((int) coded.number(code), 1L, Long::sum);
    }

    /// Completes the last file, and returns them all.
    public List<StagedFile> finish() throws IOException {
        if (open != null) finishFile(open);
        return staged;
    }

    private void finishFile(OpenFile file) throws IOException {
        file.writer.finish();
        file.out.flush();
        file.channel.force(true);
        close();
        String path = file.folder + "part-" + file.id + ".parquet";
        long checksum = file.out.getChecksum().getValue();
        staged.add(new StagedFile(
                new DataFile(
                        path, schema.name(), recipeVersion, file.writer.bytes(), checksum, false, file.rowsByInput),
                file.location));
    }

    @Override
    public void close() throws IOException {
        OpenFile file = open;
        open = null;
        if (file != null) file.channel.close();
    }

    private final class OpenFile {
        /// A name is never used twice, so a path always means the same bytes.
        final String id = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());

        final Path location = staging.resolve(id + ".tmp");
        final Map<Integer, Long> rowsByInput = new TreeMap<>();
        final String folder;
        final FileChannel channel;
        final CheckedOutputStream out;
        final ParquetWriter writer;

        OpenFile(String folder) throws IOException {
            this.folder = folder;
            channel = FileChannel.open(location, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            out = new CheckedOutputStream(
                    new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16), new CRC32C());
            writer = new ParquetWriter(out, storedFields, schema.groupOrder());
            GeoParquet.declare(storedFields, writer);
        }
    }
}
