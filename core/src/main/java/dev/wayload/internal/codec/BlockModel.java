package dev.wayload.internal.codec;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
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
        return Long.hashCode(hash);
    }

    private Cells open(int column) {
        Cells cells = new Cells(coder, layout.types().get(column), rows, source == null ? null : source.column(column));
        if (source != null) hash = SymbolModel.key(hash, cells.hash());
        return cells;
    }

    private void close(int column, Cells cells) {
        if (source == null) hash = SymbolModel.key(hash, cells.hash());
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
        int[] members = {layout.time(), layout.lon(), layout.lat(), layout.speed(), layout.heading()};
        @Nullable Cells[] cells = new Cells[members.length];
        for (int i = 0; i < members.length; i++) if (members[i] >= 0) cells[i] = open(members[i]);
        boolean moves = varies(cells[1]) || varies(cells[2]);
        @Nullable Series[] series = new Series[members.length];
        boolean any = false;
        for (int i = 0; i < members.length; i++) {
            Cells member = cells[i];
            boolean degrees = i == 1 || i == 2;
            if (member == null || !(degrees ? moves : member.varies)) continue;
            series[i] = new Series(coder, member.values, member.type, degrees, starts);
            any = true;
        }
        if (any)
            TraceModel.code(
                    coder, new TraceModel.Parts(series[0], series[1], series[2], series[3], series[4]), rows, starts);
        for (int i = 0; i < members.length; i++) {
            Cells member = cells[i];
            Series coded = series[i];
            if (coded != null && !coder.encodes()) coded.restore();
            if (member != null) close(members[i], member);
        }
    }

    private static boolean varies(@Nullable Cells cells) {
        return cells != null && cells.varies;
    }
}
