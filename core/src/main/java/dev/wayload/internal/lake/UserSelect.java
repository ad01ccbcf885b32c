package dev.wayload.internal.lake;

import dev.wayload.QueryHandler;
import dev.wayload.internal.sql.Sql;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/// A user's statement, as something to select from. DuckDB's `query` function takes only one statement that changes
/// nothing, and gives its columns distinct names.
record UserSelect(String sql, List<Column> columns) {
    /// @param type as DuckDB spells it
    /// @param value the SQL that refers to it
    record Column(String name, String type, String value) {
        private static final Pattern NUMERIC =
                Pattern.compile("U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER|FLOAT|DOUBLE|DECIMAL\\(.*\\)");

        boolean numeric() {
            return NUMERIC.matcher(type).matches();
        }

        QueryHandler.ResultColumn shown() {
            return new QueryHandler.ResultColumn(name, numeric());
        }

        /// The select item that gives `expression` this column's name.
        String named(String expression) {
            return expression + " AS " + Sql.name(name);
        }
    }

    static UserSelect describe(Connection duck, String sql) throws SQLException {
        List<Column> columns = new ArrayList<>();
        try (Statement statement = duck.createStatement();
                ResultSet described = statement.executeQuery("DESCRIBE" + from(sql))) {
            while (described.next())
                columns.add(new Column(described.getString(1), described.getString(2), "#" + (columns.size() + 1)));
        }
        return new UserSelect(sql, columns);
    }

    /// Selects `items` from the rows, in their order.
    String select(String items) {
        return "SELECT " + items + from(sql);
    }

    String selectEach(Function<Column, String> item) {
        return select(columns.stream().map(item).collect(Collectors.joining(", ")));
    }

    private static String from(String sql) {
        return " FROM query(" + Sql.literal(sql) + ")";
    }
}
