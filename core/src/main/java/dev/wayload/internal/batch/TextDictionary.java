package dev.wayload.internal.batch;

import java.util.Arrays;

/// Numbers distinct byte strings from 0, in order of first appearance. It points into the arrays that it is given,
/// which must not change while it is in use.
public final class TextDictionary {
    private static final int INITIAL_ENTRIES = 16;

    /// A text of up to this length is told from all others by its first and last eight bytes.
    private static final int SHORT_BYTES = 2 * Long.BYTES;

    /// For each entry: its first word, its last word, and its hash above its length.
    private long[] summaries = new long[INITIAL_ENTRIES * 3];

    private byte[][] owners = new byte[INITIAL_ENTRIES][];
    private int[] starts = new int[INITIAL_ENTRIES];
    /// Open addressing, at most a quarter full. A slot holds the entry plus one.
    private int[] slots = new int[INITIAL_ENTRIES * 4];

    private int size;
    /// The entries that have a slot.
    private int findable;
    private long totalBytes;
    private int missedSlot;
    private int generation;

    public int size() {
        return size;
    }

    public long totalBytes() {
        return totalBytes;
    }

    public byte[] owner(int entry) {
        return owners[entry];
    }

    public int start(int entry) {
        return starts[entry];
    }

    public int length(int entry) {
        return (int) summaries[entry * 3 + 2];
    }

    /// The entry of `bytes[from, to)`. It is new if it equals the size before the call.
    public int intern(byte[] bytes, int from, int to) {
        int entry = find(bytes, from, to);
        return entry >= 0 ? entry : addMissed(bytes, from, to);
    }

    /// The entry of `bytes[from, to)`, or -1.
    public int find(byte[] bytes, int from, int to) {
        int length = to - from;
        long first = Bytes.partialWord(bytes, from, to);
        long last = length > Long.BYTES ? Bytes.longAt(bytes, to - Long.BYTES) : 0;
        long hash = hashEnds(first, last, length);
        if (length > SHORT_BYTES) hash = hashMiddle(hash, bytes, from + Long.BYTES, to - Long.BYTES);
        long hashAndLength = withLength(hash, length);
        int mask = slots.length - 1;
        for (int slot = (int) (hashAndLength >>> Long.numberOfLeadingZeros(mask)); ; slot = (slot + 1) & mask) {
            int entry = slots[slot] - 1;
            if (entry < 0) return miss(slot, first, last, hashAndLength);
            int at = entry * 3;
            if (((summaries[at] ^ first) | (summaries[at + 1] ^ last) | (summaries[at + 2] ^ hashAndLength)) != 0)
                continue;
            if (length <= SHORT_BYTES || Bytes.equal(owners[entry], starts[entry], bytes, from, length)) return entry;
        }
    }

    /// The entry of a text of under eight bytes, given as a word padded with zeros; or -1.
    public int findShort(long text, int length) {
        long hashAndLength = withLength(hashEnds(text, 0, length), length);
        int mask = slots.length - 1;
        for (int slot = (int) (hashAndLength >>> Long.numberOfLeadingZeros(mask)); ; slot = (slot + 1) & mask) {
            int entry = slots[slot] - 1;
            if (entry < 0 || (summaries[entry * 3] == text && summaries[entry * 3 + 2] == hashAndLength)) return entry;
        }
    }

    private static long hashEnds(long first, long last, int length) {
        return Long.rotateLeft((first + length) * Bytes.SPREAD, 29) ^ last;
    }

    private static long withLength(long hash, int length) {
        return ((hash * Bytes.SPREAD) & ~0xFFFFFFFFL) | length;
    }

    private static long hashMiddle(long hash, byte[] bytes, int from, int to) {
        for (int at = from; at < to; at += Long.BYTES)
            hash = Long.rotateLeft(hash * Bytes.SPREAD, 29) ^ Bytes.longAt(bytes, at);
        return hash;
    }

    /// Notes what was worked out where the next entry will be.
    private int miss(int slot, long first, long last, long hashAndLength) {
        missedSlot = slot;
        summaries[size * 3] = first;
        summaries[size * 3 + 1] = last;
        summaries[size * 3 + 2] = hashAndLength;
        return -1;
    }

    /// Adds the text that [#find] has just missed, without hashing it again.
    public int addMissed(byte[] bytes, int from, int to) {
        slots[missedSlot] = size + 1;
        int entry = store(bytes, from, to);
        if (++findable * 4 == slots.length) rehash();
        return entry;
    }

    /// Adds a text without asking whether it is new, which spares a miss of the cache. That entry is never found.
    public int append(byte[] bytes, int from, int to) {
        summaries[size * 3 + 2] = (long) to - from;
        return store(bytes, from, to);
    }

    private int store(byte[] bytes, int from, int to) {
        owners[size] = bytes;
        starts[size] = from;
        totalBytes += to - from;
        if (++size == starts.length) grow();
        return size - 1;
    }

    private void grow() {
        summaries = Arrays.copyOf(summaries, size * 6);
        owners = Arrays.copyOf(owners, size * 2);
        starts = Arrays.copyOf(starts, size * 2);
    }

    private void rehash() {
        int[] old = slots;
        slots = new int[old.length * 2];
        int mask = slots.length - 1;
        for (int held : old) {
            if (held == 0) continue;
            int entry = held - 1;
            int slot = (int) (summaries[entry * 3 + 2] >>> Long.numberOfLeadingZeros(mask));
            while (slots[slot] != 0) slot = (slot + 1) & mask;
            slots[slot] = entry + 1;
        }
    }

    /// Forgets all entries and keeps the space.
    public void clear() {
        if (size == 0) return;
        Arrays.fill(slots, 0);
        Arrays.fill(owners, 0, size, null);
        size = 0;
        findable = 0;
        totalBytes = 0;
        generation++;
    }

    /// Changes whenever entries are forgotten.
    public int generation() {
        return generation;
    }

    /// Orders two entries by their unsigned bytes, which for UTF-8 is by code point.
    public int compare(int left, int right) {
        return Arrays.compareUnsigned(
                owners[left],
                starts[left],
                starts[left] + length(left),
                owners[right],
                starts[right],
                starts[right] + length(right));
    }

    public byte[] copyOf(int entry) {
        return Arrays.copyOfRange(owners[entry], starts[entry], starts[entry] + length(entry));
    }

    /// Copies the entries out of the arrays that they point into.
    public Texts toTexts() {
        if (size == 0) return Texts.NONE;
        byte[] bytes = new byte[Math.toIntExact(totalBytes)];
        int[] offsets = new int[size + 1];
        for (int entry = 0; entry < size; entry++) {
            System.arraycopy(owners[entry], starts[entry], bytes, offsets[entry], length(entry));
            offsets[entry + 1] = offsets[entry] + length(entry);
        }
        return new Texts(bytes, offsets);
    }
}
