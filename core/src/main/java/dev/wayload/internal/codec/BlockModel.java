package dev.wayload.internal.codec;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Codes the columns of one block: the id, then the others that have a role, and then the rest one at a time.
final class BlockModel {
    private final Coder coder;
    private final Layout layout;
    private final int rows;
    private final @Nullable Batch source;
    private final Column[] columns;
    private final BitSet starts = new BitSet();
    private long hash;

    /// @param source the rows to encode, or null to decode
    BlockModel(Coder coder, Layout layout, int rows, @Nullable Batch source) {
        this.coder = coder;
        this.layout = layout;
        this.rows = rows;
        this.source = source;
        columns = new Column[layout.types().size()];
        starts.set(0);
    }

    Batch code() {
        if (layout.id() >= 0) codePlain(layout.id());
        codeTraces();
        for (int column = 0; column < columns.length; column++) if (columns[column] == null) codePlain(column);
        return new Batch(rows, List.of(columns));
    }

    /// A hash of all that was coded.
    int hash() {
        return Long.hashCode(Bytes.mix(hash + rows));
    }

    private Cells open(int column) {
        Cells cells = new Cells(coder, layout.types().get(column), rows, source == null ? null : source.column(column));
        if (source != null) hash += cells.hash(column);
        return cells;
    }

    private void close(int column, Cells cells) {
        if (source == null) hash += cells.hash(column);
        columns[column] = source == null ? cells.toColumn() : source.column(column);
    }

    private void codePlain(int column) {
        Cells cells = open(column);
        if (cells.varies) {
            long[] values = cells.values;
            boolean timed =
                    layout.time() >= 0 && column != layout.id() && cells.type.kind() == ColumnType.Kind.TIMESTAMP;
            boolean followsTime = timed && coder.flag(coder.encodes() && followsTime(values));
            if (followsTime && coder.encodes()) addTimes(values, -1);
            Series series = new Series(coder, values, cells.type, false, starts);
            PlainModel.code(coder, series);
            if (column == layout.id())
                for (int row = 0; row < rows; row = PlainModel.runEnd(values, row)) starts.set(row);
            if (!coder.encodes()) series.restore();
            if (followsTime && !coder.encodes()) addTimes(values, 1);
        }
        close(column, cells);
    }

    /// Whether a second time, such as that of receipt, changes less as a distance from the first.
    private boolean followsTime(long[] values) {
        long[] distances = values.clone();
        addTimes(distances, -1);
        return PlainModel.changeBits(distances) < PlainModel.changeBits(values);
    }

    private void addTimes(long[] values, int sign) {
        Column times = columns[layout.time()];
        for (int row = 0; row < rows; row++) if (!times.isNull(row)) values[row] += sign * times.value(row);
    }

    private void codeTraces() {
        List<Runnable> endings = new ArrayList<>();
        Series times = openRole(layout.time(), false, endings);
        Series lons = openRole(layout.lon(), true, endings);
        Series lats = openRole(layout.lat(), true, endings);
        Series speeds = openRole(layout.speed(), false, endings);
        Series headings = openRole(layout.heading(), false, endings);
        if (lons != null && lats == null) PlainModel.code(coder, lons);
        if (lons == null && lats != null) PlainModel.code(coder, lats);
        if (times != null || (lons != null && lats != null) || speeds != null || headings != null)
            TraceModel.code(coder, new TraceModel.Parts(times, lons, lats, speeds, headings), rows, starts);
        endings.forEach(Runnable::run);
    }

    /// The series of a role's column, if there is one and it varies. Adds what must be done once that is coded.
    private @Nullable Series openRole(int column, boolean degrees, List<Runnable> endings) {
        if (column < 0) return null;
        Cells cells = open(column);
        Series series = cells.varies ? new Series(coder, cells.values, cells.type, degrees, starts) : null;
        if (series != null && !coder.encodes()) endings.add(series::restore);
        endings.add(() -> close(column, cells));
        return series;
    }
}
