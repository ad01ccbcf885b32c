package dev.wayload.internal.lake;

import dev.wayload.UsageException;
import dev.wayload.internal.geo.AreaFilter;
import dev.wayload.internal.sql.DuckDb;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Shows a lake's tables to one connection. Those with a position may be narrowed to an area.
final class TableViews {
    private final Connection duck;
    private final List<TableFiles> tables;
    private final @Nullable AreaFilter area;
    private boolean narrowedAny;

    TableViews(Connection duck, List<TableFiles> tables, @Nullable AreaFilter area) {
        this.duck = duck;
        this.tables = tables;
        this.area = area;
    }

    /// A table that the statement does not use is never opened, so it may be damaged without harm.
    void declareIn(LazyViews views) throws SQLException {
        for (TableFiles table : tables) {
            views.declare(
                    table.name(),
                    table.noRows(),
                    name -> DuckDb.execute(duck, "CREATE VIEW " + name + " AS " + rows(table)));
        }
    }

    /// An area that narrows nothing would pass the whole answer off as a part.
    void requireAreaUsed() {
        if (area == null || narrowedAny) return;
        List<String> placed = tables.stream()
                .filter(table -> table.position() != null)
                .map(TableFiles::name)
                .toList();
        throw new UsageException("An area narrows the tables that have a position, and the statement uses none. "
                + (placed.isEmpty()
                        ? "Give a table roles: {lon: COLUMN, lat: COLUMN} in its recipe, and run that again."
                        : "Use " + String.join(" or ", placed) + ", or leave out --within."));
    }

    private String rows(TableFiles table) {
        if (area == null || table.position() == null) return table.rows();
        narrowedAny = true;
        return table.rowsWithin(area);
    }
}
