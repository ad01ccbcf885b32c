package dev.wayload.internal.clickhouse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.wayload.UsageException;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.format.Rejects;
import dev.wayload.internal.recipe.ClickHouseOptions;
import dev.wayload.internal.recipe.ColumnRecipe;
import dev.wayload.internal.recipe.CsvOptions;
import dev.wayload.internal.recipe.Format;
import dev.wayload.internal.recipe.LookupRecipe;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.RowKey;
import dev.wayload.internal.recipe.Step;
import dev.wayload.internal.recipe.Summary;
import dev.wayload.internal.recipe.TableRecipe;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/// Writes the statements that create a recipe's tables.
final class Definitions {
    static final String DURABLE = "fsync_after_insert = 1, fsync_part_directory = 1";
    static final String KEEPS_TOKENS = "non_replicated_deduplication_window = 10000";

    /// Starts the comment in which a column remembers its type in the recipe.
    static final String TYPE_COMMENT = "wayload ";

    /// One table.
    ///
    /// @param schema with the input column
    /// @param neverNull the columns that always have a value
    /// @param key the names of its columns; empty if it has none
    record Table(TableSchema schema, ClickHouseOptions options, Set<String> neverNull, List<String> key) {
        Table(TableSchema schema, ClickHouseOptions options, Set<String> neverNull) {
            this(schema, options, neverNull, List.of());
        }

        String name() {
            return schema.name();
        }

        String type(TableSchema.Field field) {
            String chosen = options.types().get(field.name());
            if (chosen != null) return chosen;
            String type = plainType(field.type());
            if (!neverNull.contains(field.name())) type = "Nullable(" + type + ")";
            boolean neverRepeats = key.equals(List.of(field.name()));
            return field.type().kind() == Kind.STRING && !neverRepeats ? "LowCardinality(" + type + ")" : type;
        }

        String codec(TableSchema.Field field) {
            boolean ordered =
                    schema.sort().contains(field.name()) && field.type().kind() == Kind.TIMESTAMP;
            return options.codecs().getOrDefault(field.name(), ordered ? "Delta, ZSTD(1)" : "ZSTD(1)");
        }

        String column(TableSchema.Field field) {
            return Quoting.name(field.name()) + " " + type(field) + " COMMENT " + Quoting.literal(comment(field.type()))
                    + " CODEC(" + codec(field) + ")";
        }

        /// As [#column], for a table whose earlier rows have no value for it.
        String laterColumn(TableSchema.Field field) {
            return new Table(schema, options, Set.of(), key).column(field);
        }

        List<String> aliases() {
            return options.aliases().entrySet().stream()
                    .map(alias -> Quoting.name(alias.getKey()) + " ALIAS " + alias.getValue())
                    .toList();
        }

        String create(Database database) {
            String partition =
                    !options.partition().isEmpty() || schema.partition().isEmpty()
                            ? options.partition()
                            : Quoting.names(schema.partition());
            return "CREATE TABLE IF NOT EXISTS " + database.table(name())
                    + lines(Stream.concat(schema.fields().stream().map(this::column), aliases().stream()))
                    + "\nENGINE = " + (options.engine().isEmpty() ? "MergeTree" : options.engine())
                    + (partition.isEmpty() ? "" : "\nPARTITION BY " + partition)
                    + "\nORDER BY "
                    + (schema.sort().isEmpty() ? Quoting.name(TableSchema.INPUT_COLUMN) : Quoting.names(schema.sort()))
                    + "\nSETTINGS allow_nullable_key = 1, fsync_part_directory = 1";
        }
    }

    private Definitions() {}

    static String database(Database database) {
        return "CREATE DATABASE IF NOT EXISTS " + Quoting.name(database.name());
    }

    static String comment(ColumnType type) {
        return TYPE_COMMENT
                + type
                + (type.kind() != Kind.TIMESTAMP
                        ? ""
                        : "(" + type.scale() + ")" + (type.wallClock() ? " wall clock" : ""));
    }

    /// The recipe's tables and summaries, then `rejects`.
    static List<Table> tables(Recipe recipe) {
        List<Table> tables = new ArrayList<>();
        for (TableRecipe table : recipe.tables()) {
            Set<String> neverNull = new HashSet<>(Set.of(TableSchema.INPUT_COLUMN));
            for (ColumnRecipe column : table.columns()) if (isFilledByPath(column, table)) neverNull.add(column.name());
            RowKey key = table.key();
            if (key != null) neverNull.add(RowKey.DIGEST_COLUMN);
            tables.add(new Table(
                    table.schema().withInputColumn(),
                    table.clickHouse(),
                    neverNull,
                    key == null ? List.of() : key.columns()));
        }
        for (Summary summary : recipe.summaries()) {
            TableSchema stored = summary.schema().withInputColumn();
            tables.add(new Table(stored, withTypes(Map.of()), Set.of(TableSchema.INPUT_COLUMN)));
        }
        TableSchema rejects = Rejects.SCHEMA.withInputColumn();
        Map<String, String> types = Map.of("member", "String", "reason", "String", "raw", "String");
        tables.add(new Table(rejects, withTypes(types), Set.copyOf(rejects.names())));
        return tables;
    }

    private static ClickHouseOptions withTypes(Map<String, String> types) {
        return new ClickHouseOptions("", "", types, Map.of(), Map.of());
    }

    static boolean isFilledByPath(ColumnRecipe column, TableRecipe table) {
        return column.source() instanceof ColumnRecipe.FromPath
                && column.nulls().isEmpty()
                && table.steps().stream()
                        .noneMatch(step -> step instanceof Step.Derive derive
                                && derive.column().name().equals(column.name()));
    }

    /// A table that reads a lookup's address in every query. Its columns have the source's names: each one's first
    /// spelling.
    static String urlTable(Database database, LookupRecipe lookup) {
        TableRecipe table = lookup.table();
        byte[] path = lookup.source().replaceFirst("[?#].*", "").getBytes(UTF_8);
        Format format = table.format() != null ? table.format() : Format.named(path, path.length);
        if (!table.records().isEmpty() || !table.csv().equals(CsvOptions.OPEN)) {
            throw new UsageException("The lookup " + lookup.name()
                    + " cannot be a url_table: ClickHouse knows nothing of records: or csv:.");
        }
        List<String> columns = new ArrayList<>();
        for (ColumnRecipe column : table.columns()) {
            String spelling = ((ColumnRecipe.FromField) column.source()).names().getFirst();
            columns.add(Quoting.name(spelling) + " Nullable(" + plainType(column.type()) + ")");
        }
        return "CREATE OR REPLACE TABLE " + database.table(lookup.name()) + lines(columns.stream())
                + "\nENGINE = URL(" + Quoting.literal(lookup.source()) + ", "
                + (format == Format.PARQUET
                        ? "Parquet"
                        : format == Format.ORC ? "ORC" : format == Format.JSON ? "JSONEachRow" : "CSVWithNames")
                + ")";
    }

    private static String lines(Stream<String> columns) {
        return columns.collect(joining(",\n    ", " (\n    ", "\n)"));
    }

    /// A wall clock is stored as if it were UTC, where every reading occurs once.
    static String plainType(ColumnType type) {
        return switch (type.kind()) {
            case BOOL -> "Bool";
            case INT8, INT16, INT32, INT64 -> "Int" + type.kind().integerBits;
            case UINT8, UINT16, UINT32, UINT64 -> "UInt" + type.kind().integerBits;
            case FLOAT32 -> "Float32";
            case FLOAT64 -> "Float64";
            case DECIMAL -> "Decimal(" + type.precision() + ", " + type.scale() + ")";
            case STRING, JSON, GEOMETRY -> "String";
            case DATE -> "Date32";
            case TIMESTAMP -> "DateTime64(" + type.scale() + ", 'UTC')";
        };
    }
}
