package dev.wayload.internal.lake;

import dev.wayload.UsageException;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.sql.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/// Writes the DuckDB SQL that reads a table. Every command reaches a table's rows through here.
final class TableScan {
    private TableScan() {}

    /// All committed rows, with the newest columns. Files from before a column was added have NULL in it.
    static String of(Snapshot snapshot, Snapshot.Table table, Storage storage) {
        Map<Integer, List<DataFile>> byVersion = new TreeMap<>();
        for (DataFile file : table.files())
            byVersion
                    .computeIfAbsent(file.recipeVersion(), _ -> new ArrayList<>())
                    .add(file);
        StringJoiner columns = new StringJoiner(", ", "SELECT ", " WHERE false");
        for (TableSchema.Field field : table.schema().fields())
            columns.add("NULL::" + Sql.type(field.type()) + " AS " + Sql.name(field.name()));
        StringJoiner union = new StringJoiner(" UNION ALL BY NAME ").add(columns.toString());
        byVersion.forEach((version, files) -> union.add(
                of(Snapshot.schema(snapshot.recipe(version), table.schema().name()), files, storage)));
        return union.toString();
    }

    /// The rows of files that all have the columns of `schema`, and the input column.
    static String of(TableSchema schema, List<DataFile> files, Storage storage) {
        StringJoiner paths = new StringJoiner(", ", "[", "]");
        for (DataFile file : files) paths.add(Sql.literal(storage.address(file.path())));
        StringJoiner columns = new StringJoiner(", ");
        for (TableSchema.Field field : schema.withInputColumn().fields()) {
            columns.add(Sql.name(field.name()));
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
