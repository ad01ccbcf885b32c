package dev.wayload.internal.backup;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.TextDictionary;
import java.util.Arrays;

/// The texts of some rows, end to end. A text's place is its start above its end.
final class TextPool {
    /// Past this many entries a dictionary takes more memory than it saves.
    private static final int MAX_ENTRIES = 1 << 17;

    private final ByteSink bytes = new ByteSink(1024);
    private final TextDictionary[] known;
    private final long[] previous;

    TextPool(int columns) {
        known = new TextDictionary[columns];
        Arrays.setAll(known, _ -> new TextDictionary());
        previous = new long[columns];
    }

    static int start(long place) {
        return (int) (place >>> Integer.SIZE);
    }

    static int end(long place) {
        return (int) place;
    }

    byte[] bytes() {
        return bytes.array();
    }

    long add(int column, byte[] text, int from, int to) {
        long last = previous[column];
        if (Arrays.equals(text, from, to, bytes(), start(last), end(last))) return last;
        TextDictionary dictionary = known[column];
        int entry = dictionary.find(text, from, to);
        int start = entry >= 0 ? dictionary.start(entry) : bytes.size();
        if (entry < 0) {
            bytes.write(text, from, to - from);
            if (dictionary.size() < MAX_ENTRIES) dictionary.addMissed(bytes(), start, bytes.size());
        }
        previous[column] = (long) start << Integer.SIZE | (start + to - from);
        return previous[column];
    }
}
