package dev.wayload.internal.elasticsearch;

import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.format.Rejects;
import dev.wayload.internal.key.RowKeys;
import dev.wayload.internal.recipe.ElasticsearchOptions;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.Summary;
import dev.wayload.internal.recipe.TableRecipe;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A table as it is stored in the server.
///
/// @param schema with the input column
/// @param keys null if it has no key
record Table(
        TableSchema schema,
        ElasticsearchOptions options,
        @Nullable RowKeys keys) {
    /// The recipe's tables and summaries, then `rejects`.
    static List<Table> of(Recipe recipe) {
        List<Table> tables = new ArrayList<>();
        for (TableRecipe table : recipe.tables()) {
            TableSchema stored = table.schema().withInputColumn();
            tables.add(
                    new Table(stored, table.elasticsearch(), table.key() == null ? null : new RowKeys(table, stored)));
        }
        for (Summary summary : recipe.summaries()) tables.add(usual(summary.schema()));
        tables.add(usual(Rejects.SCHEMA));
        return tables;
    }

    private static Table usual(TableSchema schema) {
        return new Table(schema.withInputColumn(), ElasticsearchOptions.usual(schema.name()), null);
    }

    String name() {
        return schema.name();
    }

    boolean isRejects() {
        return name().equals(Rejects.SCHEMA.name());
    }
}
