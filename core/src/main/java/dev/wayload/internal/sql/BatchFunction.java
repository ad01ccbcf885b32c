package dev.wayload.internal.sql;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.TableSchema;
import java.lang.foreign.Arena;
import java.sql.SQLException;
import java.util.List;
import org.duckdb.DuckDBDataChunkWriter;
import org.duckdb.DuckDBTableFunction;
import org.duckdb.DuckDBTableFunctionBindInfo;
import org.duckdb.DuckDBTableFunctionCallInfo;
import org.duckdb.DuckDBTableFunctionInitInfo;
import org.jspecify.annotations.Nullable;

/// The table function through which SQL reads a batch.
final class BatchFunction implements DuckDBTableFunction<Boolean, BatchScan, Boolean> {
    private final Vectors vectors = new Vectors();
    /// A function without columns cannot be declared.
    private List<TableSchema.Field> fields = List.of(new TableSchema.Field("none", ColumnType.of(Kind.BOOL)));
    private Batch batch = new Batch(0, List.of());
    private @Nullable Arena arena;
    private int[] used = {};

    /// Sets what queries see from now on. Copies of texts go into `memory`.
    void show(List<TableSchema.Field> shownFields, Batch shown, @Nullable Arena memory) {
        fields = shownFields;
        batch = shown;
        arena = memory;
    }

    /// The columns that the last query read.
    int[] usedColumns() {
        return used;
    }

    @Override
    public Boolean bind(DuckDBTableFunctionBindInfo info) throws SQLException {
        BatchScan.declare(fields, info);
        return true;
    }

    @Override
    public BatchScan init(DuckDBTableFunctionInitInfo info) {
        used = BatchScan.usedColumns(info);
        return new BatchScan(fields, batch, used, arena, vectors);
    }

    @Override
    public long apply(DuckDBTableFunctionCallInfo call, DuckDBDataChunkWriter output) {
        return call.<BatchScan>getInitData().next(output);
    }
}
