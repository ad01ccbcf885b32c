package dev.wayload.internal.elasticsearch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.recipe.IndexPattern;
import java.io.IOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Finds the action line of each row's bulk item, which names the gate to its index.
final class IndexRouter {
    /// A name has at most 255 bytes, and may still gain a number.
    private static final int MAX_NAME_BYTES = 240;

    private static final int MAX_VALUE_BYTES = 64;
    private static final long SECONDS_PER_DAY = 86_400;

    private final TableSchema schema;
    private final IndexPattern pattern;
    private final Names names;
    private final GateFinder gates;
    private final Map<String, byte[]> actionByName = new HashMap<>();

    /// Sorted rows seldom change their index, so each is first compared with the one that last did.
    private @Nullable Batch lastBatch;

    private int lastRow;
    private byte[] lastAction = {};

    interface GateFinder {
        String gateTo(String wantedIndex) throws IOException;
    }

    IndexRouter(Table table, Names names, GateFinder gates) {
        schema = table.schema();
        pattern = table.options().index();
        this.names = names;
        this.gates = gates;
    }

    /// The action up to where its id starts.
    byte[] actionOf(Batch batch, int row) throws IOException {
        if (lastBatch != null && isLike(lastBatch, batch, row)) return lastAction;
        String name = nameOf(batch, row);
        byte[] action = actionByName.get(name);
        if (action == null) {
            action = ("{\"index\":{\"_index\":\"" + gates.gateTo(name) + "\",\"_id\":\"").getBytes(UTF_8);
            actionByName.put(name, action);
        }
        lastBatch = batch;
        lastRow = row;
        lastAction = action;
        return action;
    }

    private boolean isLike(Batch last, Batch batch, int row) {
        for (IndexPattern.Value value : pattern.values()) {
            ColumnType type = schema.type(value.column());
            Column column = batch.column(value.column());
            Column other = last.column(value.column());
            boolean byDay = value.dateLength() > 0 && !column.isNull(row) && !other.isNull(lastRow);
            boolean alike = byDay
                    ? day(type, column.value(row)) == day(type, other.value(lastRow))
                    : column.compare(type, row, other, lastRow) == 0;
            if (!alike) return false;
        }
        return true;
    }

    private static long day(ColumnType type, long held) {
        if (type.kind() == Kind.DATE) return held;
        return Math.floorDiv(held, SECONDS_PER_DAY * Math.powExact(10L, type.storedScale()));
    }

    private String nameOf(Batch batch, int row) {
        StringBuilder name = new StringBuilder(pattern.texts().getFirst());
        for (int i = 0; i < pattern.values().size(); i++) {
            IndexPattern.Value value = pattern.values().get(i);
            String text = batch.column(value.column()).text(schema.type(value.column()), row);
            if (text == null) name.append("null");
            else name.append(value.dateLength() > 0 ? text.substring(0, value.dateLength()) : safe(text));
            name.append(pattern.texts().get(i + 1));
        }
        return cut(names.index(name.toString()), MAX_NAME_BYTES);
    }

    /// Values that come out alike share an index of their table, in which each row still has its own.
    private static String safe(String value) {
        String plain = value.toLowerCase(Locale.ROOT).replaceAll("[^\\p{Ll}\\p{Lo}\\p{Nd}]", "_");
        return plain.isEmpty() ? "_" : cut(plain, MAX_VALUE_BYTES);
    }

    private static String cut(String text, int maxBytes) {
        byte[] bytes = text.getBytes(UTF_8);
        if (bytes.length <= maxBytes) return text;
        int end = maxBytes;
        while ((bytes[end] & 0xC0) == 0x80) end--;
        return new String(bytes, 0, end, UTF_8);
    }
}
