package dev.wayload.internal.lake;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.sql.RowReader;
import dev.wayload.internal.sql.Sql;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Checks that a file's rows are in the order that its recipe gives.
final class OrderCheck implements RowReader.Sink {
    private final List<TableSchema.Field> keys;
    private final Set<Long> runStarts;
    private Batch previous = new Batch(0, List.of());
    private long rows;
    private long firstMisplaced = -1;

    private OrderCheck(List<TableSchema.Field> keys, Set<Long> runStarts) {
        this.keys = keys;
        this.runStarts = runStarts;
    }

    /// What is wrong with the order, or null.
    static @Nullable String problem(DataFile file, TableSchema schema, Storage storage, RowReader reader)
            throws IOException {
        List<TableSchema.Field> keys = schema.groupOrder().stream()
                .map(schema::field)
                .takeWhile(key -> !schema.hides(key))
                .toList();
        if (keys.isEmpty()) return null;
        OrderCheck check =
                new OrderCheck(keys, schema.rowGroups().filled() ? groupStarts(file, storage, reader) : Set.of());
        reader.read(TableScan.of(schema, List.of(file), storage), keys, file.rows(), check);
        if (check.firstMisplaced < 0) return null;
        return file.path() + " is not sorted by " + String.join(", ", schema.groupOrder()) + " at row "
                + (check.firstMisplaced + 1) + ".";
    }

    private static Set<Long> groupStarts(DataFile file, Storage storage, RowReader reader) throws IOException {
        long groups = reader.store(
                "_groups",
                "SELECT (sum(row_group_num_rows) OVER (ORDER BY row_group_id))::BIGINT AS row"
                        + " FROM parquet_metadata(" + Sql.literal(storage.address(file.path()))
                        + ") WHERE column_id = 0");
        Set<Long> starts = new HashSet<>();
        reader.read(
                "FROM _groups",
                List.of(new TableSchema.Field("row", ColumnType.of(ColumnType.Kind.INT64))),
                groups,
                batch -> {
                    for (int row = 0; row < batch.rows(); row++)
                        starts.add(batch.column(0).value(row));
                });
        return starts;
    }

    @Override
    public void accept(Batch batch) {
        for (int row = 0; row < batch.rows() && firstMisplaced < 0; row++, rows++) {
            boolean descends = row > 0
                    ? descends(batch, row - 1, batch, row)
                    : rows > 0 && descends(previous, previous.rows() - 1, batch, 0);
            if (descends && !runStarts.contains(rows)) firstMisplaced = rows;
        }
        previous = batch;
    }

    private boolean descends(Batch before, int beforeRow, Batch batch, int row) {
        for (int key = 0; key < keys.size(); key++) {
            int order = before.column(key).compare(keys.get(key).type(), beforeRow, batch.column(key), row);
            if (order != 0) return order > 0;
        }
        return false;
    }
}
