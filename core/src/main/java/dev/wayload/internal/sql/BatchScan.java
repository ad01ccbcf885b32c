package dev.wayload.internal.sql;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TableSchema;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.duckdb.DuckDBColumnType;
import org.duckdb.DuckDBDataChunkWriter;
import org.duckdb.DuckDBLogicalType;
import org.duckdb.DuckDBTableFunctionBindInfo;
import org.duckdb.DuckDBTableFunctionInitInfo;
import org.jspecify.annotations.Nullable;

/// One query's pass over a batch. Only the columns that it uses are handed over.
public final class BatchScan {
    private final List<TableSchema.Field> fields;
    private final Batch batch;
    private final int[] used;
    private final MemorySegment[] nativeTexts;
    private final Vectors vectors;
    private int nextRow;

    /// Copies of the texts go into `memory`, which must stay open until DuckDB asks for more after the last rows.
    public BatchScan(List<TableSchema.Field> fields, Batch batch, int[] used, Arena memory) {
        this(fields, batch, used, memory, new Vectors());
    }

    BatchScan(List<TableSchema.Field> fields, Batch batch, int[] used, @Nullable Arena memory, Vectors vectors) {
        this.fields = fields;
        this.batch = batch;
        this.used = used;
        this.vectors = vectors;
        nativeTexts = new MemorySegment[used.length];
        Arrays.fill(nativeTexts, MemorySegment.NULL);
        for (int i = 0; i < used.length; i++) {
            if (used[i] < 0 || batch.rows() == 0) continue;
            byte[] texts = batch.column(used[i]).texts().bytes();
            if (texts.length > 0) nativeTexts[i] = requireNonNull(memory).allocateFrom(ValueLayout.JAVA_BYTE, texts);
        }
    }

    /// Tells DuckDB the columns, in their [Sql#operandType].
    public static void declare(List<TableSchema.Field> fields, DuckDBTableFunctionBindInfo info) throws SQLException {
        for (TableSchema.Field field : fields) {
            ColumnType type = field.type();
            try (DuckDBLogicalType logical = type.kind() == ColumnType.Kind.DECIMAL
                    ? DuckDBLogicalType.decimal(type.precision(), type.scale())
                    : DuckDBLogicalType.of(
                            DuckDBColumnType.valueOf(Sql.operandType(type).replace(' ', '_')))) {
                info.addResultColumn(field.name(), logical);
            }
        }
    }

    /// The columns that a query uses. One that uses none asks for a made-up one, which is negative.
    public static int[] usedColumns(DuckDBTableFunctionInitInfo info) {
        return IntStream.range(0, (int) info.getColumnCount())
                .map(i -> (int) info.getColumnIndex(i))
                .toArray();
    }

    /// Writes the next rows, and returns how many.
    public long next(DuckDBDataChunkWriter output) {
        int from = nextRow;
        nextRow = Math.min(batch.rows(), from + Vectors.ROWS);
        for (int i = 0; i < used.length && from < nextRow; i++) {
            if (used[i] >= 0)
                vectors.write(
                        batch.column(used[i]),
                        fields.get(used[i]).type(),
                        from,
                        nextRow,
                        nativeTexts[i].address(),
                        output.vector(i));
        }
        return (long) nextRow - from;
    }
}
