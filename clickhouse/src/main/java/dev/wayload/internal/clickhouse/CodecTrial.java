package dev.wayload.internal.clickhouse;

import dev.wayload.UsageException;
import dev.wayload.WayloadException;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.layout.SortedRows;
import dev.wayload.internal.recipe.ClickHouseOptions;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.server.Address;
import dev.wayload.internal.tune.CodecServer;
import dev.wayload.internal.work.Failures;
import dev.wayload.internal.work.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Measures codecs on a server: one scratch table has a copy of each column for each codec.
record CodecTrial(Address address, Database database) implements CodecServer {
    private static final String SCRATCH_PREFIX = "_wayload_tune_";
    private static final List<String> GENERAL = List.of("ZSTD(1)", "ZSTD(3)", "ZSTD(11)");
    private static final List<String> FOR_INTEGERS =
            List.of("Delta, ZSTD(3)", "Delta, ZSTD(11)", "DoubleDelta", "DoubleDelta, ZSTD(3)", "T64, ZSTD(3)");
    private static final List<String> FOR_FLOATS = List.of("Delta, ZSTD(3)", "Gorilla", "Gorilla, ZSTD(3)");

    private static final Pattern INTEGER =
            Pattern.compile("(Nullable\\()?(U?Int(8|16|32|64)\\b|Date|Decimal(32|64)|Decimal\\((\\d|1[0-8]),).*");
    private static final Pattern FLOAT = Pattern.compile("(Nullable\\()?Float.*");

    /// @param copy the column of the scratch table
    private record Candidate(String column, String codec, String copy) {}

    /// Answers to `tune --clickhouse`.
    public static final class Provider implements CodecServer.Provider {
        @Override
        public CodecServer at(String text) {
            Address address = Address.parse(text, List.of());
            CodecTrial trial = new CodecTrial(address, new Database(address));
            try {
                trial.requireDatabase();
                return trial;
            } catch (RuntimeException e) {
                trial.close();
                throw e;
            }
        }
    }

    private void requireDatabase() {
        String count = "SELECT count() FROM system.databases WHERE name = " + Quoting.literal(database.name());
        if (explained(() -> database.number(count)) == 0)
            throw new UsageException("There is no database " + address + ". Name one that exists, such as default.");
    }

    @Override
    public Map<String, SequencedMap<String, Long>> measure(Recipe recipe, String table, SortedRows rows) {
        Definitions.Table real = Definitions.tables(recipe).stream()
                .filter(each -> each.name().equals(table))
                .findFirst()
                .orElseThrow();
        String scratch = SCRATCH_PREFIX + UUID.randomUUID().toString().replace("-", "");
        return explained(() -> {
            try (Closeable _ = () -> drop(scratch)) {
                return measure(real, scratch, rows);
            }
        });
    }

    private Map<String, SequencedMap<String, Long>> measure(Definitions.Table real, String scratch, SortedRows rows)
            throws IOException {
        TableSchema schema = real.schema();
        // A plain table in one partition: a replicated one would leave traces in Keeper.
        Definitions.Table plain = new Definitions.Table(
                new TableSchema(scratch, schema.fields(), List.of(), schema.sort()),
                new ClickHouseOptions(
                        "", "", real.options().types(), real.options().codecs(), Map.of()),
                real.neverNull());
        // Only wide parts tell each column's bytes.
        database.query(plain.create(database) + ", min_bytes_for_wide_part = 0, min_rows_for_wide_part = 0");
        TableFitter.Fitted fitted = new TableFitter(database, false).fit(plain, true);
        List<Candidate> candidates = new ArrayList<>();
        StringJoiner copies = new StringJoiner(", ", "ALTER TABLE " + database.table(scratch) + " ", "");
        for (TableSchema.Field field :
                schema.fields().subList(0, schema.fields().size() - 1)) {
            candidates.add(new Candidate(field.name(), real.codec(field), field.name()));
            for (String codec : codecsFor(real.type(field))) {
                String copy = SCRATCH_PREFIX + candidates.size();
                candidates.add(new Candidate(field.name(), codec, copy));
                copies.add("ADD COLUMN IF NOT EXISTS " + copy + " " + real.type(field) + " MATERIALIZED "
                        + Quoting.name(field.name()) + " CODEC(" + codec + ")");
            }
        }
        database.query(copies.toString());
        RowBlock block = new RowBlock(schema, rows, fitted.columns());
        database.insert(scratch, block.columns(), null, block);
        // An insert that was repeated has left more rows, which are scaled away.
        Map<String, Long> bytes =
                database.numbers("SELECT column, toUInt64(sum(column_data_compressed_bytes) / sum(rows) * "
                        + rows.rows() + ") FROM system.parts_columns WHERE active AND "
                        + database.isTable("table", scratch)
                        + " GROUP BY column");
        Map<String, SequencedMap<String, Long>> byColumn = new LinkedHashMap<>();
        for (Candidate each : candidates)
            byColumn.computeIfAbsent(each.column, _ -> new LinkedHashMap<>())
                    .putIfAbsent(each.codec, bytes.getOrDefault(each.copy, 0L));
        return byColumn;
    }

    private static List<String> codecsFor(String type) {
        List<String> special = INTEGER.matcher(type).matches()
                ? FOR_INTEGERS
                : FLOAT.matcher(type).matches() ? FOR_FLOATS : List.of();
        return Stream.concat(GENERAL.stream(), special.stream()).toList();
    }

    /// Also after an interrupt, which would otherwise fail the request.
    private void drop(String scratch) throws IOException {
        boolean interrupted = Thread.interrupted();
        try {
            database.query("DROP TABLE IF EXISTS " + database.table(scratch) + " SYNC");
        } finally {
            if (interrupted) Thread.currentThread().interrupt();
        }
    }

    private <T> T explained(Workers.Work<T> work) {
        try {
            return work.call();
        } catch (IOException e) {
            if (Thread.currentThread().isInterrupted()) throw new WayloadException("Interrupted.", e);
            throw new WayloadException(
                    "Cannot try codecs at " + address + ": " + Failures.reason(e)
                            + ". Mend this, or leave out --clickhouse.",
                    e);
        }
    }

    @Override
    public void close() {
        database.close();
    }
}
