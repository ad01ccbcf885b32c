package dev.wayload.internal.backup;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.LongDictionary;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.format.parquet.ParquetInput;
import dev.wayload.internal.input.Checksum64;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.ResultChunk;
import dev.wayload.internal.sql.Sql;
import dev.wayload.internal.sql.SqlSession;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/// Prints one group of a backup's rows as the stretch of the file that it was made from.
///
/// DuckDB reads the Parquet, so each check also shows that another program can. Rows are put straight at their places
/// in a window of the file, outside the heap, which a load has shared out already. A large group takes several passes.
final class GroupPrinter implements AutoCloseable {
    private static final int PRINT_BYTES = 1 << 16;
    private static final int MAX_KNOWN_FORMS = 1024;

    private final Path backup;
    private final SqlSession sql;
    private final List<TableSchema.Field> fields;
    private final Manifest.Group group;
    private final Arena arena = Arena.ofConfined();
    /// For each row of the window, its values and then its form.
    private final MemorySegment cells;

    private final long[] row;
    private final int windowRows;
    private TextPool texts;
    private final List<Form> forms = new ArrayList<>();
    private LongDictionary formPlaces = new LongDictionary();
    private final Checksum64 checksum = new Checksum64();
    private int windowStart;
    private int windowEnd;
    private int printedRows;

    GroupPrinter(Path backup, Manifest manifest, Manifest.Group group, SqlSession sql, long windowBytes) {
        this.backup = backup;
        this.group = group;
        this.sql = sql;
        fields = manifest.fields();
        row = new long[fields.size() + 1];
        texts = new TextPool(row.length);
        // A window's texts are on the heap, and may be all of its share of the file.
        long bytes = Math.max((long) group.rows() * row.length * Long.BYTES, group.bytes() / 2);
        windowRows = (int) Math.ceilDiv(group.rows(), Math.ceilDiv(bytes, windowBytes));
        cells = arena.allocate(ValueLayout.JAVA_LONG, (long) windowRows * row.length);
    }

    static long usualWindowBytes() {
        return Math.min(Runtime.getRuntime().maxMemory() / 8, 256 << 20);
    }

    private void readWindow() throws IOException {
        windowStart = windowEnd;
        windowEnd = Math.min(group.rows(), windowStart + windowRows);
        texts = new TextPool(row.length);
        forgetForms();
        String rows = ParquetInput.rowsOf(backup, group.rowsBefore(), group.rows()) + " AND " + CsvTable.ROW
                + " BETWEEN " + (group.rowsBefore() + windowStart + 1) + " AND " + (group.rowsBefore() + windowEnd);
        StringJoiner columns = new StringJoiner(", ");
        for (TableSchema.Field field : fields) columns.add(Sql.name(field.name()) + "::" + Sql.type(field.type()));
        columns.add("coalesce(" + CsvTable.FORM + ", " + CsvTable.RAW + ")").add(CsvTable.ROW + "::BIGINT");
        try {
            sql.query("SELECT " + columns + rows, windowEnd - windowStart, this::place);
        } catch (SQLException e) {
            throw new IOException(DuckDb.message(e).lines().findFirst().orElse(""), e);
        } catch (IndexOutOfBoundsException e) {
            throw mismatch(e);
        }
    }

    private void place(ResultChunk chunk) {
        long[] places = Arrays.copyOf(chunk.numbers(row.length), chunk.rows());
        for (int i = 0; i < places.length; i++)
            places[i] = (places[i] - group.rowsBefore() - windowStart - 1) * row.length;
        for (int column = 0; column < row.length; column++) {
            boolean text = column == fields.size() || fields.get(column).type().isText();
            long[] values = text ? texts(chunk, column) : numbers(chunk, column);
            long[] present = chunk.present(column);
            for (int i = 0; i < places.length; i++) {
                boolean isNull = (present[i >>> 6] >>> i & 1) == 0;
                cells.setAtIndex(ValueLayout.JAVA_LONG, places[i] + column, isNull ? Spelling.NONE : values[i]);
            }
        }
    }

    private long[] texts(ResultChunk chunk, int column) {
        long[] values = new long[chunk.rows()];
        chunk.forEachText(column, (i, bytes, from, to) -> values[i] = texts.add(column, bytes, from, to));
        return values;
    }

    private long[] numbers(ResultChunk chunk, int column) {
        long[] values = chunk.numbers(column);
        ColumnType type = fields.get(column).type();
        // DuckDB counts microseconds.
        if (type.kind() == ColumnType.Kind.TIMESTAMP && type.storedScale() == 3)
            for (int i = 0; i < chunk.rows(); i++) values[i] /= 1000;
        return values;
    }

    /// Replaces what `out` holds with the next records. Returns false if there are none, and all were as they should
    /// be.
    boolean print(ByteSink out) throws IOException {
        out.truncate(0);
        if (printedRows == group.rows()) return false;
        if (printedRows == windowEnd) readWindow();
        try {
            for (; printedRows < windowEnd && out.size() < PRINT_BYTES; printedRows++) {
                long first = (long) (printedRows - windowStart) * row.length;
                for (int i = 0; i < row.length; i++) row[i] = cells.getAtIndex(ValueLayout.JAVA_LONG, first + i);
                form(row[fields.size()]).print(row, texts, out);
            }
        } catch (IndexOutOfBoundsException | IllegalArgumentException | DateTimeException e) {
            throw mismatch(e);
        }
        checksum.update(out.array(), 0, out.size());
        if (printedRows == group.rows() && checksum.take() != group.checksum()) throw mismatch(null);
        return true;
    }

    private Form form(long place) {
        if (forms.size() == MAX_KNOWN_FORMS) forgetForms();
        int entry = formPlaces.intern(place);
        if (entry == forms.size())
            forms.add(new Form(texts.bytes(), TextPool.start(place), TextPool.end(place), fields));
        return forms.get(entry);
    }

    private void forgetForms() {
        forms.clear();
        formPlaces = new LongDictionary();
    }

    private IOException mismatch(@Nullable Exception cause) {
        return new IOException(
                "its rows from " + (group.rowsBefore() + 1) + " on do not give the bytes that were backed up", cause);
    }

    @Override
    public void close() {
        arena.close();
    }
}
