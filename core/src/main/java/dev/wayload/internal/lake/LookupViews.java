package dev.wayload.internal.lake;

import dev.wayload.UsageException;
import dev.wayload.internal.recipe.LookupRecipe;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.SqlSession;
import dev.wayload.internal.step.LookupTable;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Shows a lake's lookups to one connection, and reads only those that a statement uses.
final class LookupViews {
    interface Source {
        LookupTable read(LookupRecipe lookup) throws IOException;
    }

    private final Connection duck;
    private final Source source;
    private @Nullable SqlSession session;

    LookupViews(Connection duck, Source source) {
        this.duck = duck;
        this.source = source;
    }

    void declareIn(LazyViews views, Snapshot snapshot) throws SQLException {
        for (Map.Entry<String, LookupRecipe> entry : LookupNames.of(snapshot).entrySet()) {
            LookupRecipe lookup = entry.getValue();
            LazyViews.Maker maker = table -> fill(table, lookup);
            if (lookup.isOn())
                views.declare(entry.getKey(), TableScan.noRows(lookup.table().schema()), maker);
            else views.declareUnlisted(entry.getKey(), maker);
        }
    }

    private void fill(String table, LookupRecipe lookup) throws SQLException, IOException {
        if (!lookup.isOn()) {
            throw new UsageException("The lookup " + lookup.name()
                    + " is switched off, since its source is empty. Give it one in the recipe or with 'run --set'.");
        }
        LookupTable read = source.read(lookup);
        if (session == null) session = new SqlSession(duck);
        // A batch can be read only on the thread that shows it.
        DuckDb.execute(
                duck,
                "SET threads = 1; CREATE TABLE " + table + " AS "
                        + TableScan.noRows(lookup.table().schema()));
        session.query(
                "INSERT INTO " + table + " FROM " + SqlSession.BATCH + "() RETURNING true",
                read.schema().fields(),
                read.rows(),
                _ -> {});
        DuckDb.execute(duck, "RESET threads");
    }
}
