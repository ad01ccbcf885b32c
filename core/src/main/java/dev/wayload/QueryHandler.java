package dev.wayload;

import java.util.List;
import org.jspecify.annotations.Nullable;

/// Receives the result of a query.

public interface QueryHandler {
    /// How values are written out.
    enum Notation {
        /// As SQL casts them to text.
        TEXT,
        /// As JSON values.
        JSON
    }

    record ResultColumn(String name, boolean numeric) {}

    default Notation notation() {
        return Notation.TEXT;
    }

    /// Called once, before any row.
    default void columns(List<ResultColumn> columns) {}

    /// Takes a row, and returns whether to go on to the next.
    boolean row(List<@Nullable String> values);
}
