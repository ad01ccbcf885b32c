package dev.wayload.internal.pack;

import static java.util.stream.Collectors.joining;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.sql.BatchScan;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.Sql;
import dev.wayload.internal.work.Failures;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import org.duckdb.DuckDBColumnType;
import org.duckdb.DuckDBDataChunkWriter;
import org.duckdb.DuckDBFunctions;
import org.duckdb.DuckDBTableFunction;
import org.duckdb.DuckDBTableFunctionBindInfo;
import org.duckdb.DuckDBTableFunctionBuilder;
import org.duckdb.DuckDBTableFunctionCallInfo;
import org.duckdb.DuckDBTableFunctionInitInfo;
import org.jspecify.annotations.Nullable;

/// The table function through which SQL reads one block of a packed file.
public final class BlockFunction implements DuckDBTableFunction<BlockFunction.Call, BlockFunction.Scan, Boolean> {
    private static final String NAME = "_wayload_block";

    record Call(Path file, long position, int bytes, int rows, BlockShape shape) {}

    static final class Scan {
        private int[] used = {};
        /// DuckDB starts every scan of a query at once, so a block is held only from its first row to its last.
        private @Nullable BatchScan rows;
        private boolean over;
    }

    private BlockFunction() {}

    public static void register(Connection duck) throws SQLException {
        try (DuckDBTableFunctionBuilder builder = DuckDBFunctions.tableFunction()) {
            builder.withName(NAME)
                    .withParameters(
                            DuckDBColumnType.VARCHAR,
                            DuckDBColumnType.BIGINT,
                            DuckDBColumnType.INTEGER,
                            DuckDBColumnType.INTEGER,
                            DuckDBColumnType.VARCHAR)
                    .withProjectionPushdown()
                    .withFunction(new BlockFunction())
                    .register(duck);
        }
    }

    /// The statement that gives a block's rows. It states their bounds as a filter, which takes away no row. DuckDB
    /// then drops the whole statement from a query whose own filter contradicts them.
    public static String select(Path file, PackedFile.Block block, BlockShape shape) {
        String columns = shape.fields().stream()
                .map(field -> Sql.name(field.name()) + "::" + Sql.type(field.type()) + " AS " + Sql.name(field.name()))
                .collect(joining(", "));
        return "FROM (SELECT " + columns + " FROM " + NAME + "(" + Sql.literal(file.toString()) + ", "
                + block.position() + ", " + block.bytes() + ", " + block.rows() + ", " + Sql.literal(shape.toText())
                + ")) WHERE " + block.bounds();
    }

    @Override
    public Call bind(DuckDBTableFunctionBindInfo info) throws SQLException {
        Call call = new Call(
                Path.of(info.getParameter(0).getString()),
                info.getParameter(1).getLong(),
                info.getParameter(2).getInt(),
                info.getParameter(3).getInt(),
                BlockShape.parse(info.getParameter(4).getString()));
        BatchScan.declare(call.shape.fields(), info);
        info.setCardinality(call.rows, true);
        return call;
    }

    @Override
    public Scan init(DuckDBTableFunctionInitInfo info) {
        Scan scan = new Scan();
        scan.used = BatchScan.usedColumns(info);
        return scan;
    }

    @Override
    public long apply(DuckDBTableFunctionCallInfo info, DuckDBDataChunkWriter output) throws IOException {
        Scan scan = info.getInitData();
        if (scan.over) return 0;
        Call call = info.getBindData();
        if (scan.rows == null) scan.rows = new BatchScan(call.shape.fields(), decode(call), scan.used, Arena.ofAuto());
        long rows = scan.rows.next(output);
        scan.over = rows == 0;
        if (scan.over) scan.rows = null;
        return rows;
    }

    private static Batch decode(Call call) throws IOException {
        try {
            Batch rows = call.shape.codec().decode(PackedFile.read(call.file, call.position, call.bytes));
            if (rows.rows() != call.rows)
                throw new IOException("it has " + rows.rows() + " rows instead of " + call.rows);
            return rows;
        } catch (IOException e) {
            throw new IOException(
                    DuckDb.failure("IO Error: Cannot read the block at byte " + call.position + " of " + call.file
                            + ": " + Failures.reason(e) + "."),
                    e);
        }
    }
}
