package dev.wayload.internal.clickhouse;

import static java.util.Objects.requireNonNull;

import dev.wayload.Adjustment;
import dev.wayload.WayloadException;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.format.Rejects;
import dev.wayload.internal.layout.SortedRows;
import dev.wayload.internal.server.Entry;
import dev.wayload.internal.server.Intake;
import dev.wayload.internal.server.StoredInput;
import dev.wayload.internal.server.Upload;
import dev.wayload.internal.store.Delivery;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;

/// Sends one upload's rows into its staging tables, a block at a time. The server takes in one block while the next is
/// sorted and written.
final class BlockSender implements Intake.Sender {
    private static final int BLOCKS_IN_FLIGHT = 2;

    private final Database database;
    private final Upload upload;
    private final Map<String, TableFitter.Fitted> tables;
    private final PartitionPlanner.Others others;
    private final Map<String, String> stages = new LinkedHashMap<>();
    private final Map<String, Long> sentRows = new HashMap<>();

    /// By table and column, as [RowBlock#texts].
    private final Map<String, Map<String, Long>> sentTexts = new HashMap<>();

    private final Map<Adjustment, Long> adjustments = new LinkedHashMap<>();
    private final Deque<FutureTask<RowBlock>> inFlight = new ArrayDeque<>();
    private int blocks;

    BlockSender(
            Database database, Upload upload, Map<String, TableFitter.Fitted> tables, PartitionPlanner.Others others) {
        this.database = database;
        this.upload = upload;
        this.tables = tables;
        this.others = others;
    }

    @Override
    public void write(TableSchema schema, Delivery.Rows rows, Workers workers) throws IOException {
        try {
            rows.into(block -> send(schema, block));
            // The last table's end is the upload's, and no request should outlive its worker.
            if (schema.name().equals(Rejects.SCHEMA.name())) awaitAllBut(0);
        } catch (IOException | RuntimeException e) {
            for (FutureTask<?> insert : inFlight) insert.cancel(true);
            throw e;
        }
    }

    private void send(TableSchema schema, SortedRows block) throws IOException {
        TableFitter.Fitted fitted = requireNonNull(tables.get(schema.name()));
        if (!stages.containsKey(schema.name()))
            stages.put(schema.name(), new Staging(database, upload).create(fitted.table()));
        String stage = requireNonNull(stages.get(schema.name()));
        String token = "block " + blocks++;
        RowBlock content = new RowBlock(schema, block, fitted.columns());
        sentRows.merge(schema.name(), (long) block.rows(), Long::sum);
        awaitAllBut(BLOCKS_IN_FLIGHT - 1);
        inFlight.add(new FutureTask<>(() -> {
            database.insert(stage, content.columns(), token, content);
            return content;
        }));
        Thread.ofPlatform().daemon().name("wayload-insert").start(inFlight.getLast());
    }

    private void awaitAllBut(int left) throws IOException {
        while (inFlight.size() > left) {
            RowBlock sent = Workers.await(inFlight.removeFirst());
            sent.adjustments().forEach((adjustment, rows) -> adjustments.merge(adjustment, rows, Long::sum));
            Map<String, Long> texts = sentTexts.computeIfAbsent(sent.table(), _ -> new HashMap<>());
            sent.texts().forEach((column, count) -> texts.merge(column, count, Long::sum));
        }
    }

    @Override
    public Intake.Sealed seal(List<StoredInput> removed, Collection<StoredInput> staying) throws IOException {
        awaitAllBut(0);
        PartitionPlanner planner = new PartitionPlanner(database, removed, staying);
        for (Map.Entry<String, String> stage : stages.entrySet()) {
            String table = stage.getKey();
            Map<String, Long> staged = ServerTable.rowsByPartition(database, stage.getValue(), "true");
            long rows = staged.values().stream().mapToLong(Long::longValue).sum();
            if (rows != requireNonNull(sentRows.get(table))) {
                throw new IOException(
                        "it has kept " + rows + " of the " + sentRows.get(table) + " rows that were sent for " + table);
            }
            requireParsed(table, stage.getValue());
            if (requireNonNull(tables.get(table)).table().isMarked()) {
                staged.forEach((partition, count) ->
                        planner.moves.add(new Move(Move.Kind.ADD, table, partition, count, 0, 0)));
            } else {
                planner.add(table, stage.getValue(), staged, inputNames(), others);
            }
        }
        planner.addRemovals();
        return new Intake.Sealed(
                Move.plan(planner.moves),
                Entry.JSON.valueToTree(planner.shares),
                Map.of(),
                adjustments,
                String.join(" ", planner.notes));
    }

    /// Where a column can hold NULL, ClickHouse puts that for text that it cannot parse, without a word.
    private void requireParsed(String table, String stage) throws IOException {
        for (Map.Entry<String, Long> texts :
                requireNonNull(sentTexts.get(table)).entrySet()) {
            long lost = texts.getValue()
                    - database.number(
                            "SELECT count(" + Quoting.name(texts.getKey()) + ") FROM " + database.table(stage));
            if (lost <= 0) continue;
            throw new WayloadException("The type of " + database.name() + "." + table + "." + texts.getKey()
                    + " cannot hold " + lost + " of the values in " + inputNames()
                    + ". Make the column String, or filter those rows out.");
        }
    }

    private String inputNames() {
        return String.join(" and ", upload.inputs().values());
    }
}
