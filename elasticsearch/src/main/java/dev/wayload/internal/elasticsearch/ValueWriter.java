package dev.wayload.internal.elasticsearch;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.ColumnType;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import tools.jackson.core.io.NumberOutput;

/// Writes the values of one column that is not text, with all their digits. It remembers how it has spelled recent
/// ones, so a value that repeats is a copy.
final class ValueWriter {
    /// The longest is a time with microseconds in quotes, of 29 bytes. A slot's last byte is its length.
    private static final int SLOT_BYTES = 32;

    /// Jackson may write past the end of a number.
    private static final int ROOM_BYTES = Math.max(SLOT_BYTES, NumberOutput.MAX_DOUBLE_BYTES);

    /// For all columns of a table together, and few enough to stay in the processor's cache.
    private static final int ALL_SLOTS = 1 << 13;

    private final ColumnType type;
    private final long ticksPerSecond;
    private final long[] values;
    private final byte[] spellings;

    /// @param columns how many the table has
    ValueWriter(ColumnType type, int columns) {
        this.type = type;
        ticksPerSecond = Math.powExact(10L, type.storedScale());
        values = new long[Integer.highestOneBit(ALL_SLOTS / columns)];
        spellings = new byte[values.length * SLOT_BYTES];
    }

    void write(long value, ByteSink sink) {
        int slot = (int) ((value * Bytes.SPREAD) >>> 48) & (values.length - 1);
        int start = slot * SLOT_BYTES;
        int last = start + SLOT_BYTES - 1;
        int at = sink.extend(ROOM_BYTES);
        byte[] out = sink.array();
        if (values[slot] == value && spellings[last] != 0) {
            System.arraycopy(spellings, start, out, at, SLOT_BYTES);
        } else {
            int length = spell(value, out, at) - at;
            System.arraycopy(out, at, spellings, start, SLOT_BYTES);
            spellings[last] = (byte) length;
            values[slot] = value;
        }
        sink.truncate(at + spellings[last]);
    }

    /// This and the methods below return where they have stopped.
    private int spell(long value, byte[] out, int at) {
        return switch (type.kind()) {
            case FLOAT32 -> NumberOutput.outputFloat(Float.intBitsToFloat((int) value), out, at);
            case FLOAT64 -> NumberOutput.outputDouble(Double.longBitsToDouble(value), out, at);
            case TIMESTAMP -> spellTime(value, out, at);
            case DATE -> copy('"' + type.format(value) + '"', out, at);
            case BOOL, DECIMAL, UINT64 -> copy(type.format(value), out, at);
            default -> NumberOutput.outputLong(value, out, at);
        };
    }

    private static int copy(String text, byte[] out, int at) {
        System.arraycopy(text.getBytes(US_ASCII), 0, out, at, text.length());
        return at + text.length();
    }

    /// ISO 8601. A wall clock has no zone, and the server then takes it as it stands.
    private int spellTime(long ticks, byte[] out, int at) {
        LocalDateTime time = LocalDateTime.ofEpochSecond(Math.floorDiv(ticks, ticksPerSecond), 0, ZoneOffset.UTC);
        at = digits('"', time.getYear(), 4, out, at);
        at = digits('-', time.getMonthValue(), 2, out, at);
        at = digits('-', time.getDayOfMonth(), 2, out, at);
        at = digits('T', time.getHour(), 2, out, at);
        at = digits(':', time.getMinute(), 2, out, at);
        at = digits(':', time.getSecond(), 2, out, at);
        int fraction = (int) Math.floorMod(ticks, ticksPerSecond);
        if (fraction != 0) at = digits('.', fraction, type.storedScale(), out, at);
        if (!type.wallClock()) out[at++] = 'Z';
        out[at] = '"';
        return at + 1;
    }

    private static int digits(char before, int number, int count, byte[] out, int at) {
        out[at] = (byte) before;
        for (int place = count; place > 0; place--, number /= 10) out[at + place] = (byte) ('0' + number % 10);
        return at + count + 1;
    }
}
