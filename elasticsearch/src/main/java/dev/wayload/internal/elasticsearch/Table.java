package dev.wayload.internal.elasticsearch;

/// A table as it is stored in the server.
///
/// @param schema with the input column
record Table(TableSchema schema, ElasticsearchOptions options) {
    /// The recipe's tables, then `rejects`.
    static List<Table> of(Recipe recipe) {
        List<Table> tables = new ArrayList<>();
        for (TableRecipe table : recipe.tables())
            tables.add(new Table(table.schema().withInputColumn(), table.elasticsearch()));
        tables.add(new Table(Rejects.SCHEMA.withInputColumn(), ElasticsearchOptions.usual(Rejects.SCHEMA.name())));
        return tables;
    }

    String name() {
        return schema.name();
    }

    boolean isRejects() {
        return name().equals(Rejects.SCHEMA.name());
    }
}
