package dev.wayload.internal.batch;

import java.util.function.IntPredicate;

/// The index of a hash table that outgrows the cache: it leads from hashes to places, which are positive.
///
/// A slot holds a hash above its place, so a probe reads no entry that is unlikely to match. Open addressing, at most
/// half full.
public final class HashSlots {
    private long[] slots = new long[64];
    private int size;

    public long retainedBytes() {
        return (long) Long.BYTES * slots.length;
    }

    /// Puts the first place that has each hash into `places`, or 0. It changes nothing.
    public void findLikely(int[] hashes, int count, int[] places) {
        // This loop only fetches, so that its misses of the cache overlap.
        for (int i = 0; i < count; i++) places[i] = (int) slots[hashes[i] & (slots.length - 1)];
        for (int i = 0; i < count; i++) if (places[i] != 0) places[i] = (int) slots[next(hashes[i], hashes[i])];
    }

    /// The place with this hash that `matches`, or 0.
    public int find(int hash, IntPredicate matches) {
        int slot = next(hash, hash);
        while (slots[slot] != 0 && !matches.test((int) slots[slot])) slot = next(hash, slot + 1);
        return (int) slots[slot];
    }

    public void add(int hash, int place) {
        put((long) hash << Integer.SIZE | place);
        if (2 * ++size <= slots.length) return;
        long[] old = slots;
        slots = new long[2 * old.length];
        for (long held : old) if (held != 0) put(held);
    }

    private void put(long held) {
        int slot = (int) (held >>> Integer.SIZE) & (slots.length - 1);
        while (slots[slot] != 0) slot = (slot + 1) & (slots.length - 1);
        slots[slot] = held;
    }

    /// The first slot from `slot` on that is empty or has this hash.
    private int next(int hash, int slot) {
        for (int mask = slots.length - 1; ; slot++) {
            long held = slots[slot & mask];
            if (held == 0 || (int) (held >>> Integer.SIZE) == hash) return slot & mask;
        }
    }
}
