package dev.wayload.internal.lake;

import static java.util.stream.Collectors.joining;

import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.pack.BlockFunction;
import dev.wayload.internal.pack.BlockShape;
import dev.wayload.internal.pack.PackedFile;
import dev.wayload.internal.recipe.Roles;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.Sql;
import dev.wayload.internal.work.Failures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Gatherers;

/// Writes the SQL that reads packed files, for [TableScan].
final class PackedScan {
    /// DuckDB limits how deep a statement may nest, and a long union is a deep one.
    private static final int UNION_WIDTH = 64;

    private PackedScan() {}

    /// @param schema with the input column
    static String of(TableSchema schema, Roles roles, List<DataFile> files, Storage storage) {
        BlockShape shape = BlockShape.of(schema, roles);
        List<String> selects = new ArrayList<>();
        for (DataFile file : files) {
            String columns = columns(schema, file);
            try {
                Path path = storage.file(file.path());
                for (PackedFile.Block block : PackedFile.blocks(path, shape))
                    selects.add("SELECT " + columns + " FROM (" + BlockFunction.select(path, block, shape) + ")");
            } catch (IOException e) {
                // It fails as a scan of plain Parquet does, so a query starts again if a commit has replaced the file.
                String message =
                        DuckDb.failure("IO Error: Cannot read " + file.path() + ": " + Failures.reason(e) + ".");
                selects.add(
                        TableScan.noRows(schema).replaceFirst("false$", "") + "error(" + Sql.literal(message) + ")");
            }
        }
        return union(selects);
    }

    private static String columns(TableSchema schema, DataFile file) {
        Map<String, String> values = new HashMap<>();
        for (String folder :
                schema.partition().isEmpty() ? new String[0] : file.partition().split("/", -1)) {
            String[] parts = folder.split("=", 2);
            values.put(
                    parts[0],
                    parts[1].equals(PartitionPath.NULL) ? "NULL" : "url_decode(" + Sql.literal(parts[1]) + ")");
        }
        return schema.fields().stream()
                .map(field -> (values.containsKey(field.name())
                                ? values.get(field.name()) + "::" + Sql.type(field.type()) + " AS "
                                : "")
                        + Sql.name(field.name()))
                .collect(joining(", "));
    }

    private static String union(List<String> selects) {
        if (selects.size() <= UNION_WIDTH) return "FROM (" + String.join(" UNION ALL ", selects) + ")";
        return union(selects.stream()
                .gather(Gatherers.windowFixed(UNION_WIDTH))
                .map(PackedScan::union)
                .toList());
    }
}
