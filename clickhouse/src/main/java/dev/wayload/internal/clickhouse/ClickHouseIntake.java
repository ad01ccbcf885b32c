package dev.wayload.internal.clickhouse;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.server.Intake;
import dev.wayload.internal.server.Upload;
import dev.wayload.internal.store.Destination;
import java.util.LinkedHashMap;
import java.util.Map;

/// A database whose tables fit the recipe.
record ClickHouseIntake(Database database, Map<String, TableFitter.Fitted> tables, PartitionPlanner.Others others)
        implements Intake {
    /// Each block becomes a part, and many small ones keep the server merging. It is sorted only within itself.
    private static final int BLOCK_ROWS = 1 << 21;

    @Override
    public Map<String, Destination.Range> limits(String table) {
        Map<String, Destination.Range> limits = new LinkedHashMap<>();
        requireNonNull(tables.get(table)).columns().forEach((name, sent) -> {
            Destination.Range range = sent.wire().range();
            if (range != null && !name.equals(TableSchema.INPUT_COLUMN)) limits.put(name, range);
        });
        return limits;
    }

    /// Without the input column, only an upload of its own tells an input's rows from others.
    @Override
    public boolean takesBundles() {
        return tables.values().stream().allMatch(fitted -> fitted.table().isMarked());
    }

    @Override
    public int runRows() {
        return BLOCK_ROWS;
    }

    @Override
    public Sender begin(Upload upload) {
        return new BlockSender(database, upload, tables, others);
    }

    @Override
    public void finish() {}
}
