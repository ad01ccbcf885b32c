package dev.wayload.internal.layout;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.TextDictionary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// Turns a column into unsigned 32-bit keys, one for each cell, whose order is that of the values with NULL last.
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
        int[] keys = new int[column.codeOfCell().length];
        SortedRows.gather(rankOfCode, column.codeOfCell(), 0, keys.length, keys, 0);
        return keys;
    }

    private static void sortNumbers(CodedColumn column, RowSorter sorter) {
        int[] keys = new int[column.entries()];
        for (int shift : new int[] {Integer.SIZE, 0}) {
            for (int entry = 0; entry < keys.length; entry++)
                keys[entry] = (int) (unsigned(column, entry + 1) >>> shift);
            sorter.refine(keys, null, 0, keys.length);
        }
    }

    /// Compares only where the first four bytes do not decide.
    private static void sortTexts(TextDictionary texts, RowSorter sorter) {
        int[] keys = new int[texts.size()];
        for (int entry = 0; entry < keys.length; entry++) {
            int start = texts.start(entry);
            keys[entry] = Integer.reverseBytes(
                    (int) Bytes.partialWord(texts.owner(entry), start, start + texts.length(entry)));
        }
        sorter.refine(keys, null, 0, keys.length);
        sorter.finishWith(texts::compare);
    }

    private static List<int[]> numberDigits(CodedColumn column) {
        int[] codes = column.codeOfCell();
        long min = -1;
        long max = 0;
        for (int code : codes) {
            if (code == 0) continue;
            long value = unsigned(column, code);
            if (Long.compareUnsigned(value, min) < 0) min = value;
            if (Long.compareUnsigned(value, max) > 0) max = value;
        }
        List<int[]> digits = new ArrayList<>();
        if (column.hasNulls())
            digits.add(Arrays.stream(codes).map(code -> code == 0 ? 1 : 0).toArray());
        int excessBits = Integer.SIZE - Long.numberOfLeadingZeros(max - min);
        if (excessBits > 0) digits.add(digit(column, min, excessBits));
        digits.add(digit(column, min, 0));
        return digits;
    }

    private static int[] digit(CodedColumn column, long min, int shift) {
        int[] codes = column.codeOfCell();
        int[] keys = new int[codes.length];
        for (int cell = 0; cell < codes.length; cell++) {
            if (codes[cell] != 0) keys[cell] = (int) ((unsigned(column, codes[cell]) - min) >>> shift);
        }
        return keys;
    }

    private static long unsigned(CodedColumn column, int code) {
        return column.type().sortable(column.number(code)) ^ Long.MIN_VALUE;
    }
}
