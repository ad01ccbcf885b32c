package dev.wayload.internal.elasticsearch;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.ColumnType;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/// Writes the values of one column that is not text, with all their digits. It remembers how it has spelled recent
/// ones, so a value that repeats is a copy.
final class ValueWriter {
    /// The longest is a time with microseconds in quotes, of 29 bytes. A slot's last byte is its length.
    private static final int SLOT_BYTES = 32;

    /// For all columns of a table together; 640 KiB.
    private static final int ALL_SLOTS = 1 << 14;

    private final ColumnType type;
    private final long[] values;
    private final byte[] spellings;
    private final StringBuilder text = new StringBuilder();

    /// @param columns how many the table has
    ValueWriter(ColumnType type, int columns) {
        this.type = type;
        values = new long[Integer.highestOneBit(ALL_SLOTS / columns)];
        spellings = new byte[values.length * SLOT_BYTES];
    }

    void write(long value, ByteSink out) {
        int slot = (int) ((value * Bytes.SPREAD) >>> 48) & (values.length - 1);
        int start = slot * SLOT_BYTES;
        int last = start + SLOT_BYTES - 1;
        if (values[slot] != value || spellings[last] == 0) {
            text.setLength(0);
            spell(value);
            for (int i = 0; i < text.length(); i++) spellings[start + i] = (byte) text.charAt(i);
            spellings[last] = (byte) text.length();
            values[slot] = value;
        }
        out.write(spellings, start, spellings[last]);
    }

    private void spell(long value) {
        switch (type.kind()) {
            case FLOAT32 -> text.append(Float.intBitsToFloat((int) value));
            case FLOAT64 -> text.append(Double.longBitsToDouble(value));
            case DATE -> text.append('"').append(type.format(value)).append('"');
            case TIMESTAMP -> spellTime(value);
            default -> text.append(type.format(value));
        }
    }

    /// ISO 8601. A wall clock has no zone, and the server then takes it as it stands.
    private void spellTime(long ticks) {
        long perSecond = Math.powExact(10L, type.storedScale());
        LocalDateTime time = LocalDateTime.ofEpochSecond(Math.floorDiv(ticks, perSecond), 0, ZoneOffset.UTC);
        padded('"', time.getYear(), 10_000);
        padded('-', time.getMonthValue(), 100);
        padded('-', time.getDayOfMonth(), 100);
        padded('T', time.getHour(), 100);
        padded(':', time.getMinute(), 100);
        padded(':', time.getSecond(), 100);
        long fraction = Math.floorMod(ticks, perSecond);
        if (fraction != 0) padded('.', fraction, perSecond);
        text.append(type.wallClock() ? "\"" : "Z\"");
    }

    /// Adding `limit`, a power of ten, brings the leading zeros and a 1, whose place `before` takes.
    private void padded(char before, long number, long limit) {
        int at = text.length();
        text.append(limit + number).setCharAt(at, before);
    }
}
