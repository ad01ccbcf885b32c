package dev.wayload.internal.sql;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.TableSchema;
import java.lang.foreign.Arena;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.duckdb.DuckDBChunkedResult;
import org.duckdb.DuckDBFunctions;
import org.duckdb.DuckDBPreparedStatement;
import org.duckdb.DuckDBTableFunctionBuilder;

/// One thread's connection to DuckDB. It can show a batch to its queries, as the table [#BATCH].
public final class SqlSession {
    public static final String BATCH = "_batch";

    private static final AtomicInteger FUNCTIONS = new AtomicInteger();
    private static final Batch NO_ROWS = new Batch(0, List.of());

    private final Connection connection;
    private final BatchFunction function = new BatchFunction();
    private final Vectors vectors = new Vectors();
    private final Map<List<Object>, DuckDBPreparedStatement> prepared = new HashMap<>();

    /// Receives a result, a few thousand rows at a time.
    public interface Handler {
        void rows(ResultChunk chunk);
    }

    /// The caller closes `connection`.
    public SqlSession(Connection connection) throws SQLException {
        this.connection = connection;
        String name = BATCH + FUNCTIONS.incrementAndGet();
        try (DuckDBTableFunctionBuilder builder = DuckDBFunctions.tableFunction()) {
            builder.withName(name)
                    .withProjectionPushdown()
                    .withFunction(function)
                    .register(connection);
        }
        DuckDb.execute(connection, "CREATE TEMPORARY MACRO " + BATCH + "() AS TABLE FROM " + name + "()");
    }

    /// The names and SQL types of a query's columns.
    public SequencedMap<String, String> describe(String sql, List<TableSchema.Field> fields) throws SQLException {
        function.show(fields, NO_ROWS, null);
        SequencedMap<String, String> types = new LinkedHashMap<>();
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            ResultSetMetaData columns = statement.getMetaData();
            for (int i = 1; i <= columns.getColumnCount(); i++)
                types.put(columns.getColumnLabel(i), columns.getColumnTypeName(i));
        }
        return types;
    }

    void execute(String sql) throws SQLException {
        DuckDb.execute(connection, sql);
    }

    /// Runs a query that reads no batch, and must give so many rows.
    public void query(String sql, long rows, Handler handler) throws SQLException {
        try (DuckDBPreparedStatement statement = prepare(sql)) {
            fetch(statement, rows, handler);
        }
    }

    /// Runs a statement that gives a row for each of `batch`. It stays prepared for the next one.
    public void query(String sql, List<TableSchema.Field> fields, Batch batch, Handler handler) throws SQLException {
        List<Object> key = List.of(sql, fields);
        try (Arena texts = Arena.ofConfined()) {
            function.show(fields, batch, texts);
            DuckDBPreparedStatement statement = prepared.get(key);
            // The driver closes a statement that fails.
            if (statement == null || statement.isClosed()) {
                statement = prepare(sql);
                prepared.put(key, statement);
            }
            fetch(statement, batch.rows(), handler);
        } finally {
            function.show(fields, NO_ROWS, null);
        }
    }

    /// The columns of its batch that the last query read.
    public int[] usedColumns() {
        return Arrays.stream(function.usedColumns())
                .filter(column -> column >= 0)
                .sorted()
                .toArray();
    }

    private DuckDBPreparedStatement prepare(String sql) throws SQLException {
        return connection.prepareStatement(sql).unwrap(DuckDBPreparedStatement.class);
    }

    /// The driver takes a failure in mid-stream for the end of the rows, so they are counted.
    private void fetch(DuckDBPreparedStatement statement, long expectedRows, Handler handler) throws SQLException {
        long firstRow = 0;
        try (DuckDBChunkedResult result = statement.query()) {
            while (result.nextChunk()) {
                int rows = (int) result.chunk().rowCount();
                if (firstRow + rows > expectedRows) throw new SQLException("it has more rows than it should");
                if (rows > 0) handler.rows(new ResultChunk(result.chunk(), firstRow, rows, vectors));
                firstRow += rows;
            }
        }
        if (firstRow < expectedRows) throw new SQLException("its rows break off");
    }
}
