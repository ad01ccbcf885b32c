package dev.wayload.internal.parquet;

import dev.wayload.internal.layout.CodedColumn;

/// The values of one page, none of them NULL: the first `count` codes, and their numbers once those are asked for.
final class PageValues {
    int[] codes = {};
    int count;
    private final CodedColumn column;
    private long[] numbers = {};
    private boolean hasNumbers;

    PageValues(CodedColumn column) {
        this.column = column;
    }

    PageValues set(int[] pageCodes, int values) {
        codes = pageCodes;
        count = values;
        hasNumbers = false;
        return this;
    }

    long[] numbers() {
        if (hasNumbers) return numbers;
        if (numbers.length < count) numbers = new long[count];
        column.copyNumbers(codes, count, numbers);
        hasNumbers = true;
        return numbers;
    }
}
