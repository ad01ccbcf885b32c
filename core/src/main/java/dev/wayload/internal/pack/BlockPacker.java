package dev.wayload.internal.pack;

import dev.wayload.WayloadException;
import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.batch.TableSchema.Field;
import dev.wayload.internal.codec.TraceCodec;
import dev.wayload.internal.layout.SortedRows;
import dev.wayload.internal.parquet.ColumnEncoder;
import dev.wayload.internal.parquet.EncodedChunk;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.Util;

/// Turns rows into one row group of a packed file, which has one row: their number, their bounds and their block.
public final class BlockPacker {
    /// Bytes with no meaning to Parquet, as well-known binary is.
    private static final Field BLOCK = new Field("block", ColumnType.of(ColumnType.Kind.GEOMETRY));

    private final BlockShape shape;
    private final TraceCodec codec;
    private final TableSchema index;

    public BlockPacker(BlockShape shape) {
        this.shape = shape;
        codec = shape.codec();
        List<Field> fields = new ArrayList<>(List.of(new Field("rows", ColumnType.of(ColumnType.Kind.INT32))));
        shape.bounded().forEach((role, field) -> {
            fields.add(new Field("min_" + role, field.type()));
            fields.add(new Field("max_" + role, field.type()));
        });
        index = new TableSchema("index", fields, List.of(), List.of());
    }

    /// The columns of the file.
    public List<Field> fields() {
        return Stream.concat(index.fields().stream(), Stream.of(BLOCK)).toList();
    }

    /// Returns only once the block has been decoded again and compared. Any thread may call it.
    public List<EncodedChunk> pack(Batch rows, Workers workers) throws IOException {
        byte[] block = codec.encode(rows);
        requireSame(rows, codec.decode(block));
        EncodedChunk[] chunks = new EncodedChunk[index.fields().size() + 1];
        new SortedRows(index, List.of(indexRow(rows)), workers).forEachColumn((column, values) -> {
            try (ColumnEncoder encoder = new ColumnEncoder(values, 1)) {
                EncodedChunk chunk = encoder.encode(0, 1);
                chunks[column] = new EncodedChunk(
                        chunk.codec(), chunk.encoding(), chunk.dictionary(), chunk.pages(), chunk.statistics(), null);
            }
        });
        chunks[chunks.length - 1] = chunkOf(block);
        return List.of(chunks);
    }

    private void requireSame(Batch rows, Batch decoded) {
        for (int column = 0; column < shape.fields().size(); column++) {
            Field field = shape.fields().get(column);
            if (decoded.rows() != rows.rows()
                    || !same(field.type(), rows.column(column), decoded.column(column), rows.rows())) {
                throw new WayloadException("Packing would change values of " + field.name()
                        + ", so their files stay as they are. This is a fault in Wayload; please report it.");
            }
        }
    }

    private static boolean same(ColumnType type, Column one, Column other, int rows) {
        long previous = -1;
        for (int row = 0; row < rows; row++) {
            if (one.isNull(row) != other.isNull(row)) return false;
            if (one.isNull(row)) continue;
            if (!type.isText()) {
                if (one.value(row) != other.value(row)) return false;
                continue;
            }
            long entries = one.value(row) << Integer.SIZE | other.value(row);
            if (entries != previous && one.compare(type, row, other, row) != 0) return false;
            previous = entries;
        }
        return true;
    }

    private Batch indexRow(Batch rows) {
        CellGrid grid = new CellGrid(index.fields().size());
        grid.setNumber(grid.addRow(), 0, rows.rows());
        int next = 1;
        for (Field field : shape.bounded().values()) {
            Column column = rows.column(shape.fields().indexOf(field));
            // Bounds hold for every row, so a NULL leaves none.
            if (!column.hasNulls()) {
                int least = 0;
                int greatest = 0;
                for (int row = 1; row < rows.rows(); row++) {
                    if (column.value(row) == column.value(row - 1)) continue;
                    if (column.compare(field.type(), row, column, least) < 0) least = row;
                    else if (column.compare(field.type(), row, column, greatest) > 0) greatest = row;
                }
                grid.column(next).copy(0, column, least);
                grid.column(next + 1).copy(0, column, greatest);
            }
            next += 2;
        }
        return grid.takeBatch();
    }

    /// One plain page that is not compressed, so that the block's bytes end the chunk.
    private static EncodedChunk chunkOf(byte[] block) throws IOException {
        int bytes = PackedFile.ONE_VALUE.length + Integer.BYTES + block.length;
        PageHeader header = new PageHeader(PageType.DATA_PAGE, bytes, bytes)
                .setData_page_header(new DataPageHeader(1, Encoding.PLAIN, Encoding.RLE, Encoding.RLE));
        ByteSink page = new ByteSink(bytes + 64);
        Util.writePageHeader(header, page);
        page.write(PackedFile.ONE_VALUE);
        page.writeInt(block.length);
        page.write(block);
        return new EncodedChunk(
                CompressionCodec.UNCOMPRESSED,
                Encoding.PLAIN,
                null,
                List.of(new EncodedChunk.Page(page.toArray(), page.size(), 0)),
                new Statistics().setNull_count(0),
                null);
    }
}
