package dev.wayload.internal.format.csv;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// How many fields a file's records may have. Empty ones beyond the header's are fine. But among those, a record with a
/// separator too many or too few looks like a sound one, and only the file's habit tells them apart.
///
/// @param usualFields the fields that most records have, or 0 if there is no such habit
/// @param lastMayBeEmpty whether a stray separator could push nothing but an empty field out of a record
public record RecordShape(int width, int usualFields, boolean lastMayBeEmpty) {
    static RecordShape of(List<CsvSample.Line> records, int width) {
        Map<Integer, Integer> frequencies = new HashMap<>();
        for (CsvSample.Line record : records) frequencies.merge(record.fields().size(), 1, Integer::sum);
        int usual = 0;
        for (Map.Entry<Integer, Integer> each : frequencies.entrySet()) {
            if (each.getValue() >= 2 && 2 * each.getValue() > records.size()) usual = each.getKey();
        }
        return new RecordShape(width, usual, records.stream().anyMatch(record -> record.filled() < width));
    }

    /// What is wrong with a record of `count` fields, of which all after the first `filled` are empty; or null.
    @Nullable
    String problem(int count, int filled) {
        if (count < width || filled > width) return wrongCount(count < width ? count : filled, width);
        boolean pushedRight = count == usualFields + 1 && count > width && lastMayBeEmpty;
        boolean pulledLeft = count == usualFields - 1 && filled < width;
        return pushedRight || pulledLeft ? wrongCount(count, usualFields) : null;
    }

    private static String wrongCount(int found, int expected) {
        return "It has " + found + (found == 1 ? " field" : " fields") + " where " + expected + " are expected.";
    }
}
