package dev.wayload.internal.format;

import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.recipe.ColumnRecipe;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The columns of a table that are filled from one place: the file's path, the record, or an object around it.

public final class Scope {
    private final CellGrid grid;
    private final CellParser[] parsers;
    private final int[] required;

    Scope(List<ColumnRecipe> columns) {
        grid = new CellGrid(columns.size());
        parsers = new CellParser[columns.size()];
        int[] found = new int[columns.size()];
        int count = 0;
        for (int column = 0; column < parsers.length; column++) {
            parsers[column] = new CellParser(columns.get(column), grid.column(column));
            if (columns.get(column).required()) found[count++] = column;
        }
        required = Arrays.copyOf(found, count);
    }

    public CellGrid grid() {
        return grid;
    }

    public int width() {
        return parsers.length;
    }

    public CellParser parser(int column) {
        return parsers[column];
    }

    /// Why the row cannot be loaded, or null if it can.
    ///
    /// @param sawRefusal whether any parser refused a value for it
    public @Nullable String problem(int row, boolean sawRefusal) {
        for (int column = 0; sawRefusal && column < parsers.length; column++) {
            if (grid.column(column).mark(row) < 0) return parsers[column].problem();
        }
        for (int column : required) {
            if (grid.column(column).mark(row) == 0) return parsers[column].lacking();
        }
        return null;
    }

    public boolean isFull(int row) {
        for (int column = 0; column < parsers.length; column++)
            if (grid.column(column).mark(row) <= 0) return false;
        return true;
    }
}
