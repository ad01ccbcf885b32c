package dev.wayload.internal.backup;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.ColumnType;
import org.jspecify.annotations.Nullable;

/// One way to write the values of a column that is not text. Backups store its code, so what it prints cannot change.
sealed interface Spelling permits NumberSpelling, TimeSpelling {
    /// Stands for NULL. As a double it is a subnormal number, and as anything else out of range.
    long NONE = Long.MIN_VALUE + 1;

    /// What stands between the braces of a [Form].
    String code();

    /// The value of a text that is spelled this way. Any other text gives any value, which printing shows up.
    long read(byte[] bytes, int from, int to);

    void print(long value, ByteSink out);

    /// The spelling of `text`, or null if that is not of this type's kind.
    static @Nullable Spelling of(ColumnType type, String text) {
        return isTime(type) ? TimeSpelling.of(type, text) : NumberSpelling.of(type, text);
    }

    static Spelling withCode(ColumnType type, String code) {
        return isTime(type) ? TimeSpelling.withCode(type, code) : NumberSpelling.withCode(type, code);
    }

    private static boolean isTime(ColumnType type) {
        return type.kind() == ColumnType.Kind.DATE || type.kind() == ColumnType.Kind.TIMESTAMP;
    }

    /// Appends the last `count` digits of a number that is not negative.
    static void printDigits(long number, int count, ByteSink out) {
        int start = out.extend(count);
        byte[] bytes = out.array();
        for (int at = start + count - 1; at >= start; at--, number /= 10) bytes[at] = (byte) ('0' + number % 10);
    }
}
