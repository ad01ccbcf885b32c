package dev.wayload.internal.lake;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.codec.TraceCodec;
import dev.wayload.internal.layout.ColumnSlicer;
import dev.wayload.internal.layout.SortedRows;
import dev.wayload.internal.pack.BlockPacker;
import dev.wayload.internal.pack.BlockShape;
import dev.wayload.internal.pack.PackedFile;
import dev.wayload.internal.recipe.Roles;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/// Encodes row groups as the blocks of a packed file.
final class PackedGroups implements GroupFormat {
    /// What the codec needs while it works on a block.
    static final int WORKING_BYTES_PER_ROW = 128;
    /// Larger blocks are hardly smaller, and a search must decode more.
    private static final int USUAL_BLOCK_ROWS = 1 << 17;
    /// A query is planned with a part for each block, so a large partition gets larger ones.
    private static final int USUAL_BLOCKS = 128;

    private final TableSchema schema;
    private final BlockShape shape;
    private final BlockPacker packer;
    private final Workers workers;
    private final int threads;

    /// @param schema with the input column
    PackedGroups(TableSchema schema, Roles roles, Workers workers, int threads) {
        this.schema = schema;
        shape = BlockShape.of(schema, roles);
        packer = new BlockPacker(shape);
        this.workers = workers;
        this.threads = threads;
    }

    static int blockRows(long partitionRows) {
        return Math.clamp(partitionRows / USUAL_BLOCKS, USUAL_BLOCK_ROWS, TraceCodec.BLOCK_ROWS);
    }

    @Override
    public StagingFile open(Path staging, String folder) throws IOException {
        return new StagingFile(staging, folder, packer.fields(), List.of());
    }

    @Override
    public String suffix() {
        return PackedFile.SUFFIX;
    }

    @Override
    public List<Encoded> encode(SortedRows rows, List<Integer> starts) throws IOException {
        int[] sizes = IntStream.range(1, starts.size())
                .map(end -> starts.get(end) - starts.get(end - 1))
                .toArray();
        int mostRows = IntStream.of(sizes).max().orElseThrow();
        Column[][] columns = new Column[sizes.length][shape.fields().size()];
        rows.forEachColumn((column, values) -> {
            int place = shape.fields().indexOf(schema.fields().get(column));
            if (place < 0) return;
            ColumnSlicer slicer = new ColumnSlicer(values, mostRows);
            for (int group = 0; group < columns.length; group++)
                columns[group][place] = slicer.slice(starts.get(group), sizes[group]);
        });
        Encoded[] encoded = new Encoded[sizes.length];
        workers.forEach(
                encoded.length,
                threads,
                group -> encoded[group] =
                        new Encoded(packer.pack(new Batch(sizes[group], List.of(columns[group])), workers), 1));
        return List.of(encoded);
    }
}
