package dev.wayload.internal.lake;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.Sql;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Views that are made only when a statement uses them, since making one reads a footer or a whole lookup.
///
/// Each starts as a view of a table that does not exist. So `SHOW TABLES` lists it, and DuckDB's binder reports every
/// real use, but not a column, text or `WITH` clause of the same name.
final class LazyViews {
    private static final String UNREAD = "unread ";
    private static final Pattern MISSING_TABLE =
            Pattern.compile("Catalog Error: Table with name (?:" + UNREAD + ")?(.+?) does not exist", Pattern.DOTALL);

    interface Maker {
        /// Makes the view or a table under this quoted name, which is free.
        void make(String name) throws SQLException, IOException;
    }

    private final Connection duck;
    private final Map<String, Maker> unmade = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    LazyViews(Connection duck) {
        this.duck = duck;
    }

    /// Lists a view that has the columns of the statement `noRows`.
    void declare(String name, String noRows, Maker maker) throws SQLException {
        DuckDb.execute(
                duck,
                "CREATE VIEW %1$s AS %2$s; CREATE VIEW %3$s AS FROM %1$s; DROP VIEW %1$s"
                        .formatted(Sql.name(UNREAD + name), noRows, Sql.name(name)));
        declareUnlisted(name, maker);
    }

    void declareUnlisted(String name, Maker maker) {
        unmade.put(name, maker);
    }

    /// Binds `sql`, after making what it needs.
    UserSelect bind(String sql) throws SQLException, IOException {
        // The likes of pragma_table_info look at a view only when they run.
        String words = sql.toLowerCase(Locale.ROOT);
        for (String name : List.copyOf(unmade.keySet()))
            if (words.contains("pragma_") && words.contains(name.toLowerCase(Locale.ROOT))) make(name);
        while (true) {
            try {
                return UserSelect.describe(duck, sql);
            } catch (SQLException e) {
                Matcher missing = MISSING_TABLE.matcher(DuckDb.message(e));
                if (!missing.lookingAt() || !unmade.containsKey(missing.group(1))) throw e;
                make(missing.group(1));
            }
        }
    }

    private void make(String name) throws SQLException, IOException {
        DuckDb.execute(duck, "DROP VIEW IF EXISTS " + Sql.name(name));
        requireNonNull(unmade.remove(name)).make(Sql.name(name));
    }
}
