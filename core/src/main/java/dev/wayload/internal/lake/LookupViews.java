package dev.wayload.internal.lake;

import static java.util.stream.Collectors.joining;

import dev.wayload.UsageException;
import dev.wayload.internal.recipe.LookupRecipe;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.Sql;
import dev.wayload.internal.sql.SqlSession;
import dev.wayload.internal.step.LookupTable;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// Shows a lake's lookups to one connection, and reads only those that a statement uses.
///
/// Each starts as a view of a table that does not exist. So `SHOW TABLES` lists it, and DuckDB's binder reports every
/// real use, but not a column, text or `WITH` clause of the same name.
final class LookupViews {
    private static final String UNREAD = "unread lookup ";
    private static final Pattern MISSING_TABLE =
            Pattern.compile("Catalog Error: Table with name (?:" + UNREAD + ")?(.+?) does not exist", Pattern.DOTALL);

    interface Source {
        LookupTable read(LookupRecipe lookup) throws IOException;
    }

    private final Connection duck;
    private final Source source;
    private final Map<String, LookupRecipe> unread;
    private @Nullable SqlSession session;

    LookupViews(Connection duck, Snapshot snapshot, Source source) throws SQLException {
        this.duck = duck;
        this.source = source;
        unread = LookupNames.of(snapshot);
        for (Map.Entry<String, LookupRecipe> entry : unread.entrySet()) {
            if (!entry.getValue().isOn()) continue;
            String absent = Sql.name(UNREAD + entry.getKey());
            DuckDb.execute(
                    duck,
                    createTable(absent, entry.getValue()) + "; CREATE VIEW " + Sql.name(entry.getKey()) + " AS FROM "
                            + absent + "; DROP TABLE " + absent);
        }
    }

    /// Binds `sql`, after reading the lookups that it needs.
    UserSelect bind(String sql) throws SQLException, IOException {
        while (true) {
            try {
                return UserSelect.describe(duck, sql);
            } catch (SQLException e) {
                Matcher missing = MISSING_TABLE.matcher(DuckDb.message(e));
                LookupRecipe lookup = missing.lookingAt() ? unread.remove(missing.group(1)) : null;
                if (lookup == null) throw e;
                fill(Sql.name(missing.group(1)), lookup);
            }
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
        DuckDb.execute(duck, "SET threads = 1; DROP VIEW " + table + "; " + createTable(table, lookup));
        session.query(
                "INSERT INTO " + table + " FROM " + SqlSession.BATCH + "() RETURNING true",
                read.schema().fields(),
                read.rows(),
                _ -> {});
        DuckDb.execute(duck, "RESET threads");
    }

    private static String createTable(String table, LookupRecipe lookup) {
        return lookup.table().schema().fields().stream()
                .map(field -> Sql.name(field.name()) + " " + Sql.type(field.type()))
                .collect(joining(", ", "CREATE TABLE " + table + " (", ")"));
    }
}
