package dev.wayload.internal.format;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.TableSchema;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Collects the records that could not be read, as rows of the table `rejects`.
public final class Rejects {
    public static final TableSchema SCHEMA = new TableSchema(
            "rejects",
            List.of(text("table_name"), text("input"), text("member"), number("line"), text("reason"), text("raw")),
            List.of(),
            List.of());

    /// A step finds its rejects after the decoder has found later ones.
    private static final Comparator<Reject> IN_INPUT_ORDER = (left, right) -> left.from != right.from
            ? Integer.compare(left.from, right.from)
            : Long.compare(left.document.lineShift(), right.document.lineShift());

    private final List<Reject> rejects = new ArrayList<>();

    private record Reject(String table, Document document, int from, int to, String reason) {}

    private static TableSchema.Field text(String name) {
        return new TableSchema.Field(name, ColumnType.of(Kind.STRING));
    }

    private static TableSchema.Field number(String name) {
        return new TableSchema.Field(name, ColumnType.of(Kind.INT64));
    }

    /// Rejects the record in `[from, to)` of the document's bytes, without the line end after it.
    public void add(String table, Document document, int from, int to, String reason) {
        byte[] bytes = document.bytes();
        while (to > from && (bytes[to - 1] == '\n' || bytes[to - 1] == '\r')) to--;
        rejects.add(new Reject(table, document, from, to, reason));
    }

    public int size() {
        return rejects.size();
    }

    public void truncate(int size) {
        rejects.subList(size, rejects.size()).clear();
    }

    /// Where the first reject is and why, or null if there is none.
    public @Nullable String describeFirst() {
        if (rejects.isEmpty()) return null;
        Reject first = Collections.min(rejects, IN_INPUT_ORDER);
        return first.document.member().name() + ", line " + first.document.lineAt(first.from) + ": " + first.reason;
    }

    /// Hands over the rejects and starts afresh.
    public Batch takeBatch(String input) {
        CellGrid grid = new CellGrid(SCHEMA.fields().size());
        rejects.sort(IN_INPUT_ORDER);
        Reject previous = null;
        long line = 0;
        for (Reject reject : rejects) {
            Document document = reject.document;
            // Counting on from the reject before keeps a file with many of them linear.
            boolean follows = previous != null && previous.document.equals(document);
            int countFrom = follows && previous != null ? previous.from : document.start();
            line = (follows ? line : document.lineShift() + 1)
                    + Bytes.count(document.bytes(), countFrom, reject.from, document.lineEnd());
            previous = reject;
            int row = grid.addRow();
            grid.setText(row, 0, reject.table);
            grid.setText(row, 1, input);
            grid.setText(row, 2, document.member().name());
            grid.setNumber(row, 3, line);
            grid.setText(row, 4, reject.reason);
            grid.setText(row, 5, Utf8.showAll(document.bytes(), reject.from, reject.to));
        }
        rejects.clear();
        return grid.takeBatch();
    }
}
