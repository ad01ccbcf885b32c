package dev.wayload.internal.clickhouse;

import static java.util.Objects.requireNonNull;

import dev.wayload.Adjustment;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.layout.SortedRows;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// Sorted rows as the content of a block. Each column is gathered as it is sent, so the block is never held whole.
final class RowBlock implements NativeBlock.Content {
    private final TableSchema schema;
    private final SortedRows rows;
    private final Map<String, TableFitter.Sent> sent;
    private final List<String> columns = new ArrayList<>();
    private final Map<Adjustment, Long> adjustments = new LinkedHashMap<>();
    private final Map<String, Long> texts = new LinkedHashMap<>();

    RowBlock(TableSchema schema, SortedRows rows, Map<String, TableFitter.Sent> sent) {
        this.schema = schema;
        this.rows = rows;
        this.sent = sent;
        sent.forEach((name, column) -> {
            // The server fills in NULLs at less cost than it reads them.
            boolean needless = column.holdsNull() && !column.hasDefault() && rows.isAllNull(schema.indexOf(name));
            if (!needless || columns.isEmpty()) columns.add(name);
        });
    }

    String table() {
        return schema.name();
    }

    List<String> columns() {
        return columns;
    }

    /// Known once the block has been written.
    Map<Adjustment, Long> adjustments() {
        return adjustments;
    }

    /// How many values each Nullable column has that the server must parse. Known once the block has been written.
    Map<String, Long> texts() {
        return texts;
    }

    @Override
    public void writeTo(NativeBlock block) throws IOException {
        block.start(columns.size(), rows.rows());
        for (String name : columns) {
            TableFitter.Sent how = requireNonNull(sent.get(name));
            NativeColumn column = new NativeColumn(rows.columnToSend(schema.indexOf(name)), rows.rows(), how);
            if (how.parsed() && how.holdsNull()) texts.put(name, rows.rows() - column.nulls());
            note(name, Adjustment.Kind.DEFAULTED, column.defaulted());
            note(name, Adjustment.Kind.ROUNDED, column.countHeld(how.wire().rounds()));
            note(name, Adjustment.Kind.SKIPPED_TIME, column.countHeld(how.wire().skips()));
            column.write(name, block);
        }
    }

    private void note(String column, Adjustment.Kind kind, long count) {
        if (count > 0) adjustments.put(new Adjustment(schema.name(), column, kind), count);
    }
}
