package dev.wayload.internal.server;

import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.layout.TableSorter;
import dev.wayload.internal.recipe.Summary;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.RowReader;
import dev.wayload.internal.store.RunOptions;
import dev.wayload.internal.summary.MergedShares;
import dev.wayload.internal.work.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/// Computes the new rows of a summary's stale partitions, and sends them.
final class EditionWriter implements Closeable {
    /// A total is one more file to write in each refresh, and saves nothing while the inputs are few.
    private static final int MAX_INPUTS_WITHOUT_TOTAL = 8;

    private final Shares shares;
    private final ServerRegisters registers;
    private final long budgetBytes;
    private final Workers workers;
    private final RowReader reader = new RowReader(DuckDb::open);

    EditionWriter(Shares shares, ServerRegisters registers, RunOptions options) {
        this.shares = shares;
        this.registers = registers;
        // The rows and a total are sorted side by side.
        budgetBytes = options.memory().sortBytes() / 2;
        workers = new Workers(options.threads());
    }

    /// @param partitions by the number that their rows get
    List<Edition> send(Summary summary, Map<Integer, StalePartition> partitions, Intake intake, Intake.Sender sender)
            throws IOException {
        TableSchema stored = summary.schema().withInputColumn();
        SummaryRows rows = new SummaryRows(summary.schema(), intake.limits(summary.name()));
        List<byte[]> registered =
                summary.register() ? registers.of(summary.name()).after(0) : List.of();
        List<Edition> editions = new ArrayList<>();
        try (TableSorter sorter = sorter(stored)) {
            for (Map.Entry<Integer, StalePartition> numbered : partitions.entrySet()) {
                int number = numbered.getKey();
                StalePartition stale = numbered.getValue();
                MergedShares merged = shares.merge(summary, stale, reader);
                long[] count = {0};
                merged.readRows(registered, batch -> {
                    count[0] += batch.rows();
                    sorter.addOrSpill(rows.fit(batch).withConstant(number));
                });
                List<Blobs.Blob> total =
                        stale.inputs().size() > MAX_INPUTS_WITHOUT_TOTAL ? storeTotal(summary, merged) : List.of();
                editions.add(new Edition(number, summary.name(), stale.partition(), stale.inputs(), count[0], total));
            }
            sender.write(stored, sorter::drain, workers);
        }
        return editions;
    }

    private List<Blobs.Blob> storeTotal(Summary summary, MergedShares merged) throws IOException {
        try (TableSorter sorter = sorter(summary.shares().withInputColumn())) {
            merged.readShares(batch -> sorter.addOrSpill(batch.withConstant(Summary.NO_INPUT)));
            return shares.store(summary, sorter::drain).stream()
                    .map(StoredShare::file)
                    .toList();
        }
    }

    private TableSorter sorter(TableSchema schema) {
        return new TableSorter(schema, workers, shares.local().folder(), budgetBytes);
    }

    @Override
    public void close() throws IOException {
        try (workers) {
            reader.close();
        }
    }
}
