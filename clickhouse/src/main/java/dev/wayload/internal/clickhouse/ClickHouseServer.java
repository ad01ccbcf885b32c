package dev.wayload.internal.clickhouse;

import static java.util.Objects.requireNonNull;

import dev.wayload.Load;
import dev.wayload.UsageException;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.recipe.LookupRecipe;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.Summary;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.server.Intake;
import dev.wayload.internal.server.Journal;
import dev.wayload.internal.server.KeyScan;
import dev.wayload.internal.server.Server;
import dev.wayload.internal.server.StoredInput;
import dev.wayload.internal.server.Upload;
import dev.wayload.internal.sql.RowReader;
import dev.wayload.internal.store.RunOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/// One ClickHouse database, as a target.
record ClickHouseServer(Database database) implements Server {
    @Override
    public Journal journal() {
        return new ClickHouseJournal(database);
    }

    @Override
    public List<String> definitions(Recipe recipe) {
        List<String> statements = new ArrayList<>(List.of(Definitions.database(database)));
        for (Definitions.Table table : Definitions.tables(recipe)) statements.add(table.create(database));
        for (LookupRecipe lookup : recipe.lookups())
            if (lookup.urlTable()) statements.add(Definitions.urlTable(database, lookup));
        statements.addAll(ClickHouseJournal.definitions(database));
        return statements.stream().map(statement -> statement + ";").toList();
    }

    @Override
    public Intake prepare(Recipe recipe, RunOptions options, Predicate<String> known, Path scratch) throws IOException {
        TableFitter fitter = new TableFitter(database, options.reload());
        Map<String, TableFitter.Fitted> tables = new HashMap<>();
        for (Definitions.Table table : Definitions.tables(recipe))
            tables.put(table.name(), fitter.fit(table, known.test(table.name())));
        for (TableRecipe table : recipe.tables())
            fitter.requireExactKeys(table, requireNonNull(tables.get(table.name())));
        for (Summary summary : recipe.summaries()) {
            if (requireNonNull(tables.get(summary.name())).table().isMarked()) continue;
            throw new UsageException(
                    "The table " + database.name() + "." + summary.name()
                            + " lacks _input, by which the rows of a summary are replaced; add it as Int32, or drop the table.");
        }
        for (LookupRecipe lookup : recipe.lookups()) if (lookup.urlTable()) createUrlTable(lookup);
        PartitionPlanner.Others others = options.adopt()
                ? PartitionPlanner.Others.ADOPT
                : options.doubt() == Load.Doubt.APPEND ? PartitionPlanner.Others.APPEND : PartitionPlanner.Others.STOP;
        return new ClickHouseIntake(database, tables, others);
    }

    private void createUrlTable(LookupRecipe lookup) throws IOException {
        ServerTable existing = ServerTable.read(database, lookup.name());
        if (existing != null && !existing.engine().equals("URL")) {
            throw new UsageException("The table " + database.name() + "." + lookup.name()
                    + " is in the way of the lookup's url_table; rename one of them.");
        }
        database.query(Definitions.urlTable(database, lookup));
    }

    @Override
    public JsonNode planRemoval(List<StoredInput> removed, Collection<StoredInput> staying) throws IOException {
        PartitionPlanner planner = new PartitionPlanner(database, removed, staying);
        planner.addRemovals();
        return Move.plan(planner.moves);
    }

    @Override
    public void complete(Upload upload, boolean resumed) throws IOException {
        new Publisher(database, upload).complete(resumed);
    }

    @Override
    public void discard(Upload upload) throws IOException {
        new Staging(database, upload).drop();
    }

    /// A load changes no setting.
    @Override
    public void restore() {}

    @Override
    public Holdings holdings(String name, Collection<StoredInput> inputs) throws IOException {
        ServerTable table = ServerTable.read(database, name);
        if (table == null) return new Holdings(0, 0, 0, Map.of(), List.of());
        JsonNode parts = database.query("SELECT count(), sum(bytes_on_disk) FROM system.parts WHERE active AND "
                        + database.isTable("table", name))
                .getFirst();
        String key = table.isMarked() ? "toString(" + TableSchema.INPUT_COLUMN + ")" : "_partition_id";
        Map<String, Long> counts = database.numbers("SELECT " + key + ", count() FROM " + database.table(name)
                + " GROUP BY " + (table.isMarked() ? TableSchema.INPUT_COLUMN : key));
        long rows = counts.values().stream().mapToLong(Long::longValue).sum();
        if (!table.isMarked())
            return new Holdings(
                    rows, parts.get(0).asInt(), parts.get(1).asLong(), null, miscounts(name, counts, inputs));
        Map<Integer, Long> rowsByInput = new HashMap<>();
        counts.forEach((input, count) -> rowsByInput.put(Integer.valueOf(input), count));
        return new Holdings(rows, parts.get(0).asInt(), parts.get(1).asLong(), rowsByInput, List.of());
    }

    /// A partition that is known to hold others' rows may have more than the ledger's.
    private static List<String> miscounts(String table, Map<String, Long> counts, Collection<StoredInput> inputs) {
        List<String> problems = new ArrayList<>();
        Share.of(inputs, table).forEach((partition, shares) -> {
            long adopted = shares.stream()
                    .filter(share -> share.kind() == Share.Kind.ADOPTED)
                    .mapToLong(Share::rows)
                    .max()
                    .orElse(0);
            long expected = Share.loadedRows(shares) + adopted;
            long actual = counts.getOrDefault(partition, 0L);
            if (actual == expected
                    || (actual > expected && shares.stream().anyMatch(share -> share.kind() != Share.Kind.LOADED)))
                return;
            problems.add(table + " has " + actual + " rows in the partition " + partition + " instead of " + expected
                    + ". If none is another's, drop the partition and run its inputs again with --reload.");
        });
        return problems;
    }

    @Override
    public void scan(KeyScan scan, RowReader.Sink sink) throws IOException {
        new KeyQueries(database, scan).read(sink);
    }

    @Override
    public long repeatedKeys(KeyScan keys, long rows) throws IOException {
        return new KeyQueries(database, keys).countRepeated();
    }

    @Override
    public void close() {
        database.close();
    }
}
