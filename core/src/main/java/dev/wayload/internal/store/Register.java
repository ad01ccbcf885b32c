package dev.wayload.internal.store;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.HashSlots;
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
    /// One after the other: a number, the length of its text, and the text. The first stands for none.
    private final ByteSink entries = new ByteSink(1024);
    private final HashSlots slots = new HashSlots();
    private int size;

    public Register() {
        entries.extend(HEADER_BYTES);
    }

    /// Puts each text's number into `numbers`, or 0 if it has none yet.
    public void find(Texts wanted, int[] numbers) {
        int[] hashes = new int[BLOCK_TEXTS];
        int[] likely = new int[BLOCK_TEXTS];
        byte[] bytes = wanted.bytes();
        lock.readLock().lock();
        try {
            for (int first = 0; first < wanted.size(); first += BLOCK_TEXTS) {
                int count = Math.min(BLOCK_TEXTS, wanted.size() - first);
                for (int i = 0; i < count; i++) hashes[i] = hash(bytes, wanted.start(first + i), wanted.end(first + i));
                slots.findLikely(hashes, count, likely);
                // This loop only fetches both ends of each entry, so that its misses of the cache overlap.
                for (int i = 0; i < count; i++)
                    numbers[first + i] = entries.array()[likely[i] + HEADER_BYTES - 1 + length(likely[i])];
                for (int i = 0; i < count; i++) {
                    int from = wanted.start(first + i);
                    int to = wanted.end(first + i);
                    numbers[first + i] = number(
                            likely[i] == 0 || holds(likely[i], bytes, from, to)
                                    ? likely[i]
                                    : slots.find(hashes[i], entry -> holds(entry, bytes, from, to)));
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
            int known = slots.find(hash, entry -> holds(entry, text, 0, text.length));
            if (known != 0) return number(known);
            slots.add(hash, entries.size());
            entries.writeInt(++size);
            entries.writeInt(text.length);
            entries.write(text);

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
            return 5L * entries.size() / 2 + slots.retainedBytes() + 16L * size;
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

    private boolean holds(int entry, byte[] bytes, int from, int to) {
        if (length(entry) != to - from) return false;
        int text = entry + HEADER_BYTES;
        return to - from >= Long.BYTES
                ? Bytes.equal(entries.array(), text, bytes, from, to - from)
                : Arrays.equals(entries.array(), text, text + to - from, bytes, from, to);
    }

    private int number(int entry) {
        return Bytes.intAt(entries.array(), entry);
    }

    private int length(int entry) {
        return Bytes.intAt(entries.array(), entry + Integer.BYTES);
    }
}
