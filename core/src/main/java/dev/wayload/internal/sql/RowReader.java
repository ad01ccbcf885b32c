package dev.wayload.internal.sql;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.format.RowProblems;
import dev.wayload.internal.recipe.ColumnRecipe;
import dev.wayload.internal.work.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/// Reads stored rows back into batches, through a DuckDB of its own that is opened when it is first needed. Several
/// threads may read at once.
public final class RowReader implements Closeable {
    /// It works beside a run's heap. A group-by spills beyond this.
    private static final int MEMORY_MIB = 256;
    private static final int BATCH_ROWS = 1 << 15;
    private static final int BATCH_TEXT_BYTES = 1 << 22;

    private final SqlEngine engine;

    public interface Sink {
        void accept(Batch batch) throws IOException;
    }

    public RowReader(SqlEngine.Opener opener) {
        engine = new SqlEngine(() -> {
            Connection connection = opener.open();
            DuckDb.execute(
                    connection,
                    "SET memory_limit = '" + MEMORY_MIB + "MiB'; SET enable_external_file_cache = false; SET threads = "
                            + Math.min(4, Runtime.getRuntime().availableProcessors()));
            return connection;
        });
    }

    /// Keeps a statement's result as a table, and returns its rows.
    public long store(String table, String sql) throws IOException {
        long[] rows = new long[1];
        try {
            engine.session().execute("CREATE OR REPLACE TABLE " + table + " AS " + sql);
            engine.session().query("SELECT count(*) FROM " + table, 1, chunk -> rows[0] = chunk.number(0, 0));
        } catch (SQLException e) {
            throw new IOException(DuckDb.message(e), e);
        }
        return rows[0];
    }

    /// Hands over some columns of a statement that must give so many rows.
    public void read(String sql, List<TableSchema.Field> fields, long rows, Sink sink) throws IOException {
        Filler filler = new Filler(fields, sink);
        try {
            engine.session().query("SELECT " + filler.items() + " FROM (" + sql + ")", rows, filler);
        } catch (SQLException e) {
            throw new IOException(DuckDb.message(e), e);
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
        filler.flush();
    }

    @Override
    public void close() throws IOException {
        engine.close();
    }

    private static final class Filler implements SqlSession.Handler {
        private final List<ColumnRecipe> columns = new ArrayList<>();
        private final CellGrid grid;
        private final Sink sink;
        private final RowProblems problems = new RowProblems();
        private final List<ResultReader> readers = new ArrayList<>();

        Filler(List<TableSchema.Field> fields, Sink sink) {
            // Stored JSON has been checked already.
            for (TableSchema.Field field : fields)
                columns.add(ColumnRecipe.plain(
                        field.name(), field.type().isText() ? ColumnType.of(Kind.STRING) : field.type()));
            grid = new CellGrid(fields.size());
            this.sink = sink;
        }

        private static Conversion conversion(ColumnRecipe column) {
            return Conversion.of(Sql.type(column.type()).toUpperCase(Locale.ROOT), column.type());
        }

        String items() {
            return columns.stream()
                    .map(column -> conversion(column).apply(Sql.name(column.name())))
                    .collect(joining(", "));
        }

        @Override
        public void rows(ResultChunk chunk) {
            int firstRow = grid.addRows(chunk.rows());
            long textBytes = 0;
            for (int column = 0; column < columns.size(); column++) {
                ColumnRecipe recipe = columns.get(column);
                if (firstRow == 0)
                    readers.add(new ResultReader(conversion(recipe), recipe, grid.column(column), false, problems));
                readers.get(column).read(chunk, column, firstRow);
                textBytes += grid.column(column).dictionary().totalBytes();
            }
            try {
                if (grid.rows() >= BATCH_ROWS || textBytes >= BATCH_TEXT_BYTES) flush();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        void flush() throws IOException {
            Workers.stopIfInterrupted();
            if (!problems.isEmpty())
                throw new IOException(problems.all().values().iterator().next());
            readers.clear();
            if (grid.rows() > 0) sink.accept(grid.takeBatch());
        }
    }
}
