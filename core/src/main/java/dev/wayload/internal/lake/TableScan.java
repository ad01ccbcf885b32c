package dev.wayload.internal.lake;

import static java.util.stream.Collectors.joining;

import dev.wayload.UsageException;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.pack.BlockFunction;
import dev.wayload.internal.recipe.Roles;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.Sql;
import dev.wayload.internal.store.RecipeHistory;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/// Writes the DuckDB SQL that reads a table. Every command reaches a table's rows through here.
final class TableScan {
    private TableScan() {}

    /// A connection on which these statements work.
    static Connection openDuckDb() throws SQLException {
        Connection duck = DuckDb.open();
        BlockFunction.register(duck);
        return duck;
    }

    /// All committed rows, with the newest columns, and those that are computed on read.
    static String of(Snapshot snapshot, Snapshot.Table table, Storage storage) {
        return of(snapshot, table, table.files(), storage);
    }

    /// The same for some of the table's files.
    static String of(Snapshot snapshot, Snapshot.Table table, List<DataFile> files, Storage storage) {
        String stored = of(snapshot.recipes(), table.schema(), files, storage);
        TableRecipe source = table.source();
        if (source == null || source.computed().isEmpty()) return stored;
        StringJoiner computed = new StringJoiner(", ", "SELECT * EXCLUDE (_input), ", ", _input FROM (" + stored + ")");
        source.computed().forEach((name, value) -> computed.add("(" + value.sql() + "\n) AS " + Sql.name(name)));
        return computed.toString();
    }

    /// The stored columns of `schema`, which has the input column. Files from before one was added have NULL in it.
    static String of(RecipeHistory recipes, TableSchema schema, List<DataFile> files, Storage storage) {
        Map<Integer, List<DataFile>> byVersion = new TreeMap<>();
        for (DataFile file : files)
            byVersion
                    .computeIfAbsent(file.recipeVersion(), _ -> new ArrayList<>())
                    .add(file);
        StringJoiner union = new StringJoiner(" UNION ALL BY NAME ").add(noRows(schema));
        byVersion.forEach((version, some) -> {
            TableSchema written = Snapshot.schema(recipes.recipe(version), schema.name());
            List<DataFile> packed = some.stream().filter(DataFile::isPacked).toList();
            List<DataFile> plain =
                    some.stream().filter(file -> !file.isPacked()).toList();
            String columns = recipes.inUse().contains(version) ? "*" : common(written.withInputColumn(), schema);
            Roles roles = Snapshot.roles(recipes.recipe(version), schema.name());
            if (!packed.isEmpty())
                union.add("SELECT " + columns + " FROM ("
                        + PackedScan.of(written.withInputColumn(), roles, packed, storage) + ")");
            if (!plain.isEmpty()) union.add("SELECT " + columns + " FROM (" + of(written, plain, storage) + ")");
        });
        return union.toString();
    }

    /// Fails only the statements that use the column, and in our words.
    private static String refusal(TableSchema schema, TableSchema.Field field) {
        String message = "Wayload cannot read " + schema.name() + "." + field.name()
                + ", which holds integers in the encoding split. Read it with pyarrow or ClickHouse, or give it"
                + " another encoding and run its inputs again with --reload.";
        return "error(" + Sql.literal(message) + ")::" + Sql.type(field.type()) + " AS " + Sql.name(field.name());
    }

    /// A rewritten file may have columns that none of its inputs had, and that the recipe has since changed or dropped.
    private static String common(TableSchema written, TableSchema wanted) {
        return written.fields().stream()
                .filter(wanted.fields()::contains)
                .map(field -> Sql.name(field.name()))
                .collect(joining(", "));
    }

    static String noRows(TableSchema schema) {
        StringJoiner columns = new StringJoiner(", ", "SELECT ", " WHERE false");
        for (TableSchema.Field field : schema.fields())
            columns.add("NULL::" + Sql.type(field.type()) + " AS " + Sql.name(field.name()));
        return columns.toString();
    }

    /// The rows of plain files that all have the columns of `schema`, and the input column.
    static String of(TableSchema schema, List<DataFile> files, Storage storage) {
        StringJoiner paths = new StringJoiner(", ", "[", "]");
        for (DataFile file : files) paths.add(Sql.literal(storage.address(file.path())));
        StringJoiner columns = new StringJoiner(", ");
        for (TableSchema.Field field : schema.withInputColumn().fields()) {
            columns.add(schema.hides(field) ? refusal(schema, field) : Sql.name(field.name()));
            if (!schema.partition().isEmpty()
                    && storage.address("")
                            .toLowerCase(Locale.ROOT)
                            .contains("/" + field.name().toLowerCase(Locale.ROOT) + "=")) {
                throw new UsageException("A folder above the lake is named " + field.name()
                        + "=..., which readers take for the value of that column. Rename it.");
            }
        }
        // Stating the types keeps a folder named 007 from being read as the number 7.
        StringJoiner types = new StringJoiner(", ", "hive_partitioning = true, hive_types = {", "}")
                .setEmptyValue("hive_partitioning = false");
        for (String column : schema.partition())
            types.add(Sql.literal(column) + ": " + Sql.literal(Sql.type(schema.type(schema.indexOf(column)))));
        return "SELECT " + columns + " FROM read_parquet(" + paths + ", " + types + ")";
    }
}
