package dev.wayload.internal.key;

import java.util.Arrays;

/// Some entries, each of which stands for one row of a keyed table.
///
/// An entry is four words: 64 bits of the key's hash; 32 more above the input's number; the version; and the digest
/// above 16 bits of the partition's hash. Among 10^10 keys, two share all 96 bits once in 10^9 such tables.
public final class KeyBlock {
    /// The input of an entry that is yet to get one, or that stands for no row.
    static final int NO_INPUT = 0;

    static final int WORDS = 4;
    static final int ENTRY_BYTES = WORDS * Long.BYTES;
    static final int PARTITION_BITS = 16;

    private static final long INPUT_MASK = 0xFFFF_FFFFL;

    long[] words;
    private int size;

    KeyBlock(int capacity) {
        words = new long[capacity * WORDS];
    }

    public int size() {
        return size;
    }

    /// The first 64 bits of the key's hash. Entries are ordered by them, as unsigned numbers.
    public long hash(int entry) {
        return words[entry * WORDS];
    }

    /// The last 32.
    public int hashTail(int entry) {
        return (int) (words[entry * WORDS + 1] >>> Integer.SIZE);
    }

    public int input(int entry) {
        return (int) words[entry * WORDS + 1];
    }

    long version(int entry) {
        return words[entry * WORDS + 2];
    }

    private long digest(int entry) {
        return words[entry * WORDS + 3] >>> PARTITION_BITS;
    }

    int partition(int entry) {
        return (char) words[entry * WORDS + 3];
    }

    void setInput(int entry, int input) {
        words[entry * WORDS + 1] = (words[entry * WORDS + 1] & ~INPUT_MASK) | input;
    }

    public boolean sameKey(int entry, KeyBlock other, int otherEntry) {
        return hash(entry) == other.hash(otherEntry) && hashTail(entry) == other.hashTail(otherEntry);
    }

    /// Positive if this entry's row wins over the other's.
    public int compareRank(int entry, KeyBlock other, int otherEntry) {
        int byVersion = Long.compare(version(entry), other.version(otherEntry));
        return byVersion != 0 ? byVersion : Long.compare(digest(entry), other.digest(otherEntry));
    }

    /// In a sorted block, the first entry after `entry` that has another key.
    int endOfKey(int entry) {
        int end = entry + 1;
        while (end < size && sameKey(entry, this, end)) end++;
        return end;
    }

    /// The first of the winning entries in `[from, to)`.
    int best(int from, int to) {
        int best = from;
        for (int entry = from + 1; entry < to; entry++) if (compareRank(entry, this, best) > 0) best = entry;
        return best;
    }

    void add(long hash, int hashTail, int input, long version, long digest, int partition) {
        int at = extend(1) * WORDS;
        words[at] = hash;
        words[at + 1] = (long) hashTail << Integer.SIZE | input;
        words[at + 2] = version;
        words[at + 3] = digest << PARTITION_BITS | partition;
    }

    void add(KeyBlock source, int entry) {
        int at = extend(1);
        copy(source.words, entry, words, at);
    }

    /// Appends entries for the caller to fill, and returns the first.
    int extend(int count) {
        size += count;
        if (size * WORDS > words.length) words = Arrays.copyOf(words, Math.max(size * WORDS, 2 * words.length));
        return size - count;
    }

    void clear() {
        size = 0;
    }

    /// Puts these entries into `sorted`, in order of their keys; equal ones keep their order. Hashes are spread evenly,
    /// so one counting pass leaves few entries for the insertion to move.
    ///
    /// @param sharedBits how many leading bits all hashes have in common
    void sortInto(KeyBlock sorted, int sharedBits) {
        int bucketBits = Integer.SIZE - Integer.numberOfLeadingZeros(size | 1);
        int[] starts = new int[(1 << bucketBits) + 1];
        for (int entry = 0; entry < size; entry++) starts[(int) (hash(entry) << sharedBits >>> -bucketBits) + 1]++;
        for (int bucket = 1; bucket < starts.length; bucket++) starts[bucket] += starts[bucket - 1];
        sorted.clear();
        sorted.extend(size);
        for (int entry = 0; entry < size; entry++)
            copy(words, entry, sorted.words, starts[(int) (hash(entry) << sharedBits >>> -bucketBits)]++);
        sorted.insertionSort();
    }

    private void insertionSort() {
        long[] held = new long[WORDS];
        for (int entry = 1; entry < size; entry++) {
            int place = entry;
            while (place > 0 && follows(place - 1, entry)) place--;
            if (place == entry) continue;
            copy(words, entry, held, 0);
            for (int moved = entry; moved > place; moved--) copy(words, moved - 1, words, moved);
            copy(held, 0, words, place);
        }
    }

    private boolean follows(int entry, int other) {
        int order = Long.compareUnsigned(hash(entry), hash(other));
        return order > 0 || (order == 0 && hashTail(entry) > hashTail(other));
    }

    private static void copy(long[] source, int entry, long[] target, int place) {
        for (int word = 0; word < WORDS; word++) target[place * WORDS + word] = source[entry * WORDS + word];
    }
}
