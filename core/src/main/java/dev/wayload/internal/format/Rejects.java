package dev.wayload.internal.format;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.TableSchema;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Collects the records that could not be read, as rows of the table `rejects`.
public final class Rejects {
    public static final TableSchema SCHEMA = new TableSchema(
            "rejects",
            List.of(text("table_name"), text("input"), text("member"), number("line"), text("reason"), text("raw")),
            List.of(),
            List.of());

    private final List<Reject> rejects = new ArrayList<>();

    private record Reject(String table, Document document, int from, int to, String reason) {}

    private static TableSchema.Field text(String name) {
        return new TableSchema.Field(name, ColumnType.of(Kind.STRING));
    }

    private static TableSchema.Field number(String name) {
        return new TableSchema.Field(name, ColumnType.of(Kind.INT64));
    }

    /// Rejects the record in `[from, to)` of the document's bytes.
    public void add(String table, Document document, int from, int to, String reason) {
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
        Reject first = rejects.getFirst();
        Document document = first.document;
        long line = document.lineShift() + 1 + Bytes.count(document.bytes(), document.start(), first.from, '\n');
        return document.member().name() + ", line " + line + ": " + first.reason;
    }

    /// Hands over the rejects and starts afresh.
    public Batch takeBatch(String input) {
        CellGrid grid = new CellGrid(SCHEMA.fields().size());
        Reject previous = null;
        long line = 0;
        for (Reject reject : rejects) {
            Document document = reject.document;
            // Counting on from the reject before keeps a file with many of them linear.
            boolean follows =
                    previous != null && previous.document.start() == document.start() && previous.from <= reject.from;
            int countFrom = follows && previous != null ? previous.from : document.start();
            line = (follows ? line : document.lineShift() + 1)
                    + Bytes.count(document.bytes(), countFrom, reject.from, '\n');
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
