package dev.wayload.internal.lake;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.pack.BlockShape;
import dev.wayload.internal.pack.PackedFile;
import dev.wayload.internal.parquet.Footer;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.sql.RowReader;
import dev.wayload.internal.store.RecipeHistory;
import java.io.IOException;
import java.nio.file.Path;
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
    static @Nullable String problem(DataFile file, RecipeHistory recipes, Storage storage, RowReader reader)
            throws IOException {
        Recipe recipe = recipes.recipe(file.recipeVersion());
        TableSchema schema = Snapshot.schema(recipe, file.table()).withInputColumn();
        List<TableSchema.Field> keys = schema.groupOrder().stream()
                .map(schema::field)
                .takeWhile(key -> !schema.hides(key))
                .toList();
        if (keys.isEmpty()) return null;
        Set<Long> runStarts = new HashSet<>();
        if (schema.rowGroups().filled()) {
            long start = 0;
            for (long rows : groupRows(file, BlockShape.of(schema, Snapshot.roles(recipe, file.table())), storage)) {
                start += rows;
                runStarts.add(start);
            }
        }
        OrderCheck check = new OrderCheck(keys, runStarts);
        reader.read(TableScan.of(recipes, schema, List.of(file), storage), keys, file.rows(), check);
        if (check.firstMisplaced < 0) return null;
        return file.path() + " is not sorted by " + String.join(", ", schema.groupOrder()) + " at row "
                + (check.firstMisplaced + 1) + ".";
    }

    private static List<Long> groupRows(DataFile file, BlockShape shape, Storage storage) throws IOException {
        Path path = storage.file(file.path());
        return file.isPacked()
                ? PackedFile.blocks(path, shape).stream()
                        .map(block -> (long) block.rows())
                        .toList()
                : Footer.rowGroups(path).stream()
                        .map(group -> group.getNum_rows())
                        .toList();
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
