package dev.wayload.internal.store;

import dev.wayload.internal.batch.TextDictionary;
import dev.wayload.internal.batch.Texts;
import java.util.List;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.IntStream;

/// The numbers that a target has given to texts, such as the ids of vehicles: from 1, in order of first appearance.
/// A number never changes and is never given again. Any thread may use it.
public final class Register {
    private static final int BYTES_PER_ENTRY = 96;

    private final TextDictionary texts = new TextDictionary();
    private final ReadWriteLock lock = new ReentrantReadWriteLock();

    /// Puts each text's number into `numbers`, or 0 if it has none yet.
    public void find(Texts wanted, int[] numbers) {
        lock.readLock().lock();
        try {
            texts.findAll(wanted, numbers);
        } finally {
            lock.readLock().unlock();
        }
        for (int i = 0; i < wanted.size(); i++) numbers[i]++;
    }

    /// The number of a text, which is given now if it has none. The array must not change afterwards.
    public int add(byte[] text) {
        lock.writeLock().lock();
        try {
            return texts.intern(text, 0, text.length) + 1;
        } finally {
            lock.writeLock().unlock();
        }
    }

    /// The texts with a greater number than this, in their order.
    public List<byte[]> after(int number) {
        lock.readLock().lock();
        try {
            return IntStream.range(number, texts.size()).mapToObj(texts::copyOf).toList();
        } finally {
            lock.readLock().unlock();
        }
    }

    public long retainedBytes() {
        lock.readLock().lock();
        try {
            return (long) BYTES_PER_ENTRY * texts.size() + texts.totalBytes();
        } finally {
            lock.readLock().unlock();
        }
    }
}
