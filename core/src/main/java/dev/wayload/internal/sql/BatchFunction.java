package dev.wayload.internal.sql;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.TableSchema;
import java.lang.foreign.Arena;
import java.lang.foreign.ValueLayout;
import java.sql.SQLException;
import java.util.List;
import org.duckdb.DuckDBColumnType;
import org.duckdb.DuckDBDataChunkWriter;
import org.duckdb.DuckDBLogicalType;
import org.duckdb.DuckDBTableFunction;
import org.duckdb.DuckDBTableFunctionBindInfo;
import org.duckdb.DuckDBTableFunctionCallInfo;
import org.duckdb.DuckDBTableFunctionInitInfo;
import org.jspecify.annotations.Nullable;

/// The table function through which SQL reads a batch. Only the columns that a query uses are handed over.
final class BatchFunction implements DuckDBTableFunction<Boolean, BatchFunction.Scan, Boolean> {
    private final Vectors vectors = new Vectors();
    /// A function without columns cannot be declared.
    private List<TableSchema.Field> fields = List.of(new TableSchema.Field("none", ColumnType.of(Kind.BOOL)));
    private Batch batch = new Batch(0, List.of());
    private @Nullable Arena arena;
    private int[] used = {};

    static final class Scan {
        private long[] nativeTexts = {};
        private int nextRow;
    }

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
        for (TableSchema.Field field : fields) {
            ColumnType type = field.type();
            try (DuckDBLogicalType logical = type.kind() == Kind.DECIMAL
                    ? DuckDBLogicalType.decimal(type.precision(), type.scale())
                    : DuckDBLogicalType.of(
                            DuckDBColumnType.valueOf(Sql.operandType(type).replace(' ', '_')))) {
                info.addResultColumn(field.name(), logical);
            }
        }
        return true;
    }

    @Override
    public Scan init(DuckDBTableFunctionInitInfo info) {
        Scan scan = new Scan();
        used = new int[(int) info.getColumnCount()];
        scan.nativeTexts = new long[used.length];
        for (int i = 0; i < used.length; i++) {
            used[i] = (int) info.getColumnIndex(i);
            if (used[i] < 0 || batch.rows() == 0) continue; // a query that uses no column asks for a made-up one
            byte[] texts = batch.column(used[i]).texts().bytes();
            if (texts.length > 0)
                scan.nativeTexts[i] = requireNonNull(arena)
                        .allocateFrom(ValueLayout.JAVA_BYTE, texts)
                        .address();
        }
        return scan;
    }

    @Override
    public long apply(DuckDBTableFunctionCallInfo call, DuckDBDataChunkWriter output) {
        Scan scan = call.getInitData();
        int from = scan.nextRow;
        int to = Math.min(batch.rows(), from + Vectors.ROWS);
        for (int i = 0; i < used.length && from < to; i++) {
            if (used[i] < 0) continue;
            vectors.write(
                    batch.column(used[i]), fields.get(used[i]).type(), from, to, scan.nativeTexts[i], output.vector(i));
        }
        scan.nextRow = to;
        return (long) to - from;
    }
}
