package dev.wayload.internal.lake;

import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.Sql;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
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
        while (true) {
            try {
                return UserSelect.describe(duck, sql);
            } catch (SQLException e) {
                Matcher missing = MISSING_TABLE.matcher(DuckDb.message(e));
                Maker maker = missing.lookingAt() ? unmade.remove(missing.group(1)) : null;
                if (maker == null) throw e;
                DuckDb.execute(duck, "DROP VIEW IF EXISTS " + Sql.name(missing.group(1)));
                maker.make(Sql.name(missing.group(1)));
            }
        }
    }
}
