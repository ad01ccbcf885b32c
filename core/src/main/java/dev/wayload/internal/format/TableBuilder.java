package dev.wayload.internal.format;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.recipe.ColumnRecipe;
import dev.wayload.internal.recipe.TableRecipe;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// Collects one table's rows. A row is a row of cells in each [Scope], so what rows share is kept once.
public final class TableBuilder {
    public static final int MAX_UNNAMED_FIELDS = 100;

    private final TableRecipe table;
    /// One for each depth of the document, down to the record's, and last the path's.
    private final Scope[] scopes;

    private final int recordDepth;
    private final int[] scopeOfColumn;
    private final int[] columnInScope;
    private final int[] captureOfColumn;
    /// The scopes other than the record's that have columns.
    private final int[] sharedScopes;

    private final int[][] cellsOfRow;
    /// Where each row's record starts and ends; kept only if a step may yet reject it.
    private int @Nullable [] origins;
    private final Set<String> unnamedFields = new HashSet<>();
    private byte[] lastPath = {};
    private int[] lastSpans = {};
    private int rows;

    public TableBuilder(TableRecipe table) {
        this(table, false);
    }

    /// @param keepsOrigins whether [#recordStart] will be asked
    public TableBuilder(TableRecipe table, boolean keepsOrigins) {
        this.table = table;
        recordDepth = table.records().size();
        scopes = new Scope[recordDepth + 2];
        scopeOfColumn = new int[table.columns().size()];
        columnInScope = new int[scopeOfColumn.length];
        for (int scope = 0; scope < scopes.length; scope++) {
            List<ColumnRecipe> columns = new ArrayList<>();
            for (int column = 0; column < scopeOfColumn.length; column++) {
                ColumnRecipe recipe = table.columns().get(column);
                if (scope
                        != (recipe.source() instanceof ColumnRecipe.FromField field ? field.depth() : recordDepth + 1))
                    continue;
                scopeOfColumn[column] = scope;
                columnInScope[column] = columns.size();
                columns.add(recipe);
            }
            scopes[scope] = new Scope(columns);
        }
        Scope path = scopes[recordDepth + 1];
        captureOfColumn = new int[path.width()];
        for (int column = 0; column < path.width(); column++) {
            String capture =
                    ((ColumnRecipe.FromPath) path.parser(column).recipe().source()).capture();
            captureOfColumn[column] = table.files().captures().indexOf(capture);
        }
        sharedScopes = IntStream.range(0, scopes.length)
                .filter(scope -> scope != recordDepth && scopes[scope].width() > 0)
                .toArray();
        cellsOfRow = new int[scopes.length][256];
        origins = keepsOrigins ? new int[2 * 256] : null;
    }

    public TableRecipe table() {
        return table;
    }

    public Scope scope(int depth) {
        return scopes[depth];
    }

    /// Where decoders note the fields that the data has and the recipe does not name.
    public Set<String> unnamedFields() {
        return unnamedFields;
    }

    public int rows() {
        return rows;
    }

    /// Reads the captures of the file whose records follow, and returns what is wrong with them, if anything.
    public @Nullable String startFile(byte[] path, int[] spans) {
        Scope scope = scopes[recordDepth + 1];
        CellGrid grid = scope.grid();
        int row = grid.addRow();
        boolean accepted = true;
        for (int column = 0; column < scope.width(); column++) {
            int span = captureOfColumn[column] * 2;
            // Neighbouring files share their folders, which then need no second parse.
            if (row > 0
                    && grid.column(column).mark(row - 1) > 0
                    && Arrays.equals(
                            path, spans[span], spans[span + 1], lastPath, lastSpans[span], lastSpans[span + 1])) {
                grid.setNumber(row, column, grid.column(column).value(row - 1));
            } else {
                accepted &= scope.parser(column).put(row, path, spans[span], spans[span + 1], 1);
            }
        }
        lastPath = path;
        lastSpans = spans;
        return scope.problem(row, !accepted);
    }

    /// Adds a row of the given cells of the record's scope, and the newest cells of every other.
    ///
    /// @param from where its record starts, and `to` where it ends
    public void addRow(int recordCells, int from, int to) {
        if (rows == cellsOfRow[0].length) grow();
        cellsOfRow[recordDepth][rows] = recordCells;
        for (int scope : sharedScopes)
            cellsOfRow[scope][rows] = scopes[scope].grid().rows() - 1;
        if (origins != null) {
            origins[2 * rows] = from;
            origins[2 * rows + 1] = to;
        }
        rows++;
    }

    /// Where a row's record starts. It is known until rows are added to the next batch.
    public int recordStart(int row) {
        return requireNonNull(origins)[2 * row];
    }

    public int recordEnd(int row) {
        return requireNonNull(origins)[2 * row + 1];
    }

    private void grow() {
        for (int scope = 0; scope < scopes.length; scope++)
            cellsOfRow[scope] = Arrays.copyOf(cellsOfRow[scope], rows * 2);
        if (origins != null) origins = Arrays.copyOf(origins, rows * 4);
    }

    /// Forgets the rows from `row` on.
    public void truncate(int row) {
        rows = row;
    }

    /// Hands over the rows and starts afresh.
    public Batch takeBatch() {
        int[] @Nullable [] indexes = new int[scopes.length][];
        for (int scope = 0; scope < scopes.length; scope++) {
            if (scopes[scope].width() > 0 && scopes[scope].grid().rows() > 1 && !isIdentity(scope))
                indexes[scope] = Arrays.copyOf(cellsOfRow[scope], rows);
        }
        List<Column> columns = new ArrayList<>(scopeOfColumn.length);
        for (int column = 0; rows > 0 && column < scopeOfColumn.length; column++) {
            int scope = scopeOfColumn[column];
            Column cells = scopes[scope].grid().toColumn(columnInScope[column], indexes[scope]);
            columns.add(cells.cells().count() == 1 ? cells.repeated(rows) : cells);
        }
        Batch batch = new Batch(rows, columns);
        for (Scope scope : scopes) scope.grid().clear();
        rows = 0;
        return batch;
    }

    private boolean isIdentity(int scope) {
        if (scopes[scope].grid().rows() != rows) return false;
        for (int row = 0; row < rows; row++) if (cellsOfRow[scope][row] != row) return false;
        return true;
    }
}
