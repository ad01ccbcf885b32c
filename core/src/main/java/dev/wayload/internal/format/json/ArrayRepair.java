package dev.wayload.internal.format.json;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.format.Document;
import java.util.Arrays;

/// Finds where an array goes on after an element that is not JSON.
final class ArrayRepair {
    /// How far to look for the next record by its first key. It bounds the work for each broken one.
    private static final int SEARCH_BYTES = 1 << 16;

    private ArrayRepair() {}

    /// The comma or `]` that ends the element at `start`, or the start of the next one; -1 if neither can be found.
    ///
    /// @param first where the array's first element starts
    /// @param failure where the element stopped being JSON
    static int brokenElementEnd(byte[] bytes, int first, int start, int failure, int end) {
        int alike = failure < end ? commaBeforeAlike(bytes, first, start, end) : -1;
        boolean startsLine = opensLine(bytes, start);
        int depth = 0;
        for (int at = start; at < (alike < 0 ? end : alike); ) {
            byte value = bytes[at];
            if (depth == 0 && (value == ',' || value == ']')) return at;
            // In an array with a record on each line, the next line will do.
            if (at > start && opensLine(bytes, at)) return startsLine && value == bytes[start] ? at : -1;
            if (JsonScanner.isOpener(value)) depth++;
            else if ((value | 0x20) == '}' && depth > 0) depth--;
            at = value == '"' ? JsonScanner.looseStringEnd(bytes, at, end) : at + 1;
        }
        return alike;
    }

    static boolean opensLine(byte[] bytes, int at) {
        return bytes[at - 1] == '\n' && JsonScanner.isOpener(bytes[at]);
    }

    /// After a lost quote or brace the brackets no longer match, but the next record still begins as the array's first
    /// does. Objects in an inner array may begin like that too, and are passed over.
    private static int commaBeforeAlike(byte[] bytes, int first, int start, int end) {
        if (bytes[first] != '{') return -1;
        int length = Bytes.indexOf(bytes, first, Math.min(end, first + Document.PADDING), ':') + 1 - first;
        int innerArrays = 0;
        for (int at = start + 1; at < Math.min(end, start + SEARCH_BYTES); at++) {
            if (bytes[at] == '[') innerArrays++;
            else if (bytes[at] == ']' && --innerArrays < 0) return -1;
            if (bytes[at] != ',' || innerArrays > 0) continue;
            int next = JsonScanner.skipSpace(bytes, at + 1);
            if (next + length <= end && Arrays.equals(bytes, first, first + length, bytes, next, next + length))
                return at;
        }
        return -1;
    }
}
