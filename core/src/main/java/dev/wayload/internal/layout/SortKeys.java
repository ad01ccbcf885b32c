package dev.wayload.internal.layout;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.TextDictionary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// Turns a column into unsigned 32-bit keys, one for each code, whose order is that of the values with NULL last.
final class SortKeys {
    private SortKeys() {}

    /// The keys to sort by in turn: one array for a dictionary, up to three for numbers that have none.
    static List<int[]> of(CodedColumn column) {
        if (column.isConstant()) return List.of();
        return column.isDistinct() ? List.of(ranks(column)) : numberDigits(column);
    }

    private static int[] ranks(CodedColumn column) {
        int entries = column.entries();
        RowSorter sorter = new RowSorter(entries);
        if (column.type().isText()) sortTexts(column.texts(), sorter);
        else sortNumbers(column, sorter);
        int[] rankOfCode = new int[entries + 1];
        int rank = -1;
        for (int place = 0; place < entries; place++) {
            if (sorter.startsGroup(place)) rank++;
            rankOfCode[sorter.order()[place] + 1] = rank;
        }
        rankOfCode[0] = rank + 1;
        return rankOfCode;
    }

    private static void sortNumbers(CodedColumn column, RowSorter sorter) {
        for (int[] keyOfCode : numberDigits(column)) {
            sorter.refine(keysOf(Arrays.copyOfRange(keyOfCode, 1, keyOfCode.length)), 0, column.entries());
        }
    }

    private static RowSorter.KeySource keysOf(int[] keyOfRow) {
        return (order, from, to, keys) -> Codes.gather(keyOfRow, order, from, to, keys, from);
    }

    /// Compares only where the first four bytes do not decide.
    private static void sortTexts(TextDictionary texts, RowSorter sorter) {
        int[] keys = new int[texts.size()];
        for (int entry = 0; entry < keys.length; entry++) {
            int start = texts.start(entry);
            keys[entry] = Integer.reverseBytes(
                    (int) Bytes.partialWord(texts.owner(entry), start, start + texts.length(entry)));
        }
        sorter.refine(keysOf(keys), 0, keys.length);
        sorter.finishWith(texts::compare);
    }

    private static List<int[]> numberDigits(CodedColumn column) {
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (int code = 1; code <= column.entries(); code++) {
            min = Math.min(min, column.sortable(code));
            max = Math.max(max, column.sortable(code));
        }
        List<int[]> digits = new ArrayList<>();
        if (column.hasNulls()) {
            digits.add(new int[column.entries() + 1]);
            digits.getFirst()[0] = 1;
        }
        int excessBits = Integer.SIZE - Long.numberOfLeadingZeros(max - min);
        if (excessBits > 0) digits.add(digit(column, min, excessBits));
        digits.add(digit(column, min, 0));
        return digits;
    }

    private static int[] digit(CodedColumn column, long min, int shift) {
        int[] keys = new int[column.entries() + 1];
        for (int code = 1; code < keys.length; code++) keys[code] = (int) ((column.sortable(code) - min) >>> shift);
        return keys;
    }
}
