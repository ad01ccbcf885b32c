package dev.wayload.internal.store;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.Texts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/// The numbers that a target has given to texts, such as the ids of vehicles: from 1, in order of first appearance.
/// A number never changes and is never given again. Any thread may use it.
///
/// Every row of a load is looked up, in a table that outgrows the cache. So a look-up touches only two places, and
/// many are made side by side.
public final class Register {
    private static final int BLOCK_TEXTS = 256;
    private static final int HEADER_BYTES = 2 * Integer.BYTES;

    private final ReadWriteLock lock = new ReentrantReadWriteLock();
    /// One after the other: a number, the length of its text, and the text. An empty slot leads to number 0.
    private final ByteSink entries = new ByteSink(1024);
    /// Open addressing, at most half full. A slot holds a text's hash above where its entry starts.
    private long[] slots = new long[64];
    private int size;

    public Register() {
        entries.extend(HEADER_BYTES);
    }

    /// Puts each text's number into `numbers`, or 0 if it has none yet.
    public void find(Texts wanted, int[] numbers) {
        int[] hashes = new int[BLOCK_TEXTS];
        long[] firstSlots = new long[BLOCK_TEXTS];
        byte[] bytes = wanted.bytes();
        lock.readLock().lock();
        try {
            for (int first = 0; first < wanted.size(); first += BLOCK_TEXTS) {
                int count = Math.min(BLOCK_TEXTS, wanted.size() - first);
                for (int i = 0; i < count; i++) hashes[i] = hash(bytes, wanted.start(first + i), wanted.end(first + i));
                // These two loops only fetch, so that their misses of the cache overlap.
                for (int i = 0; i < count; i++) firstSlots[i] = slots[hashes[i] & (slots.length - 1)];
                for (int i = 0; i < count; i++) numbers[first + i] = number(firstSlots[i]);
                for (int i = 0; i < count; i++) {
                    int slot = slotOf(hashes[i], bytes, wanted.start(first + i), wanted.end(first + i));
                    if (slots[slot] != firstSlots[i]) numbers[first + i] = number(slots[slot]);
                }
            }
        } finally {
            lock.readLock().unlock();
        }
    }

    /// The number of a text, which is given now if it has none.
    public int add(byte[] text) {
        int hash = hash(text, 0, text.length);
        lock.writeLock().lock();
        try {
            int slot = slotOf(hash, text, 0, text.length);
            if (slots[slot] != 0) return number(slots[slot]);
            slots[slot] = (long) hash << Integer.SIZE | entries.size();
            entries.writeInt(++size);
            entries.writeInt(text.length);
            entries.write(text);
            if (2 * size > slots.length) grow();
            return size;
        } finally {
            lock.writeLock().unlock();
        }
    }

    /// The texts with a greater number than this, in their order.
    public List<byte[]> after(int number) {
        List<byte[]> texts = new ArrayList<>();
        lock.readLock().lock();
        try {
            for (int at = HEADER_BYTES, end; number < size && at < entries.size(); at = end) {
                end = at + HEADER_BYTES + length(at);
                if (number(at) > number) texts.add(Arrays.copyOfRange(entries.array(), at + HEADER_BYTES, end));
            }
        } finally {
            lock.readLock().unlock();
        }
        return texts;
    }

    /// With the copy of its texts that a commit makes.
    public long retainedBytes() {
        lock.readLock().lock();
        try {
            return 5L * entries.size() / 2 + (long) Long.BYTES * slots.length + 16L * size;
        } finally {
            lock.readLock().unlock();
        }
    }

    private static int hash(byte[] bytes, int from, int to) {
        long hash = (long) to - from;
        for (int at = from; at < to; at += Long.BYTES)
            hash = (Long.rotateLeft(hash, 29) ^ Bytes.partialWord(bytes, at, to)) * Bytes.SPREAD;
        return (int) Bytes.mix(hash);
    }

    /// The slot that holds a text, or the empty one that would.
    private int slotOf(int hash, byte[] bytes, int from, int to) {
        for (int slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
            long held = slots[slot];
            if (held == 0) return slot;
            if ((int) (held >>> Integer.SIZE) != hash || length((int) held) != to - from) continue;
            int text = (int) held + HEADER_BYTES;
            boolean equal = to - from >= Long.BYTES
                    ? Bytes.equal(entries.array(), text, bytes, from, to - from)
                    : Arrays.equals(entries.array(), text, text + to - from, bytes, from, to);
            if (equal) return slot;
        }
    }

    /// @param entry where it starts, in the lower half
    private int number(long entry) {
        return Bytes.intAt(entries.array(), (int) entry);
    }

    private int length(int entry) {
        return Bytes.intAt(entries.array(), entry + Integer.BYTES);
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        for (long held : old) {
            if (held == 0) continue;
            int slot = (int) (held >>> Integer.SIZE) & (slots.length - 1);
            while (slots[slot] != 0) slot = (slot + 1) & (slots.length - 1);
            slots[slot] = held;
        }
    }
}
