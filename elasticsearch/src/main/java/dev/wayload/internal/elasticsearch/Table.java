package dev.wayload.internal.elasticsearch;

import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.format.Rejects;
import dev.wayload.internal.recipe.ElasticsearchOptions;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.Summary;
import dev.wayload.internal.recipe.TableRecipe;
import java.util.ArrayList;
import java.util.List;

/// A table as it is stored in the server.
///
/// @param schema with the input column
record Table(TableSchema schema, ElasticsearchOptions options) {
    /// The recipe's tables and summaries, then `rejects`.
    static List<Table> of(Recipe recipe) {
        List<Table> tables = new ArrayList<>();
        for (TableRecipe table : recipe.tables())
            tables.add(new Table(table.schema().withInputColumn(), table.elasticsearch()));
        for (Summary summary : recipe.summaries()) tables.add(usual(summary.schema()));
        tables.add(usual(Rejects.SCHEMA));
        return tables;
    }

    private static Table usual(TableSchema schema) {
        return new Table(schema.withInputColumn(), ElasticsearchOptions.usual(schema.name()));
    }

    String name() {
        return schema.name();
    }

    boolean isRejects() {
        return name().equals(Rejects.SCHEMA.name());
    }
}
