package dev.wayload.internal.key;

import java.io.Closeable;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/// Entries in order of their keys, which never change. Few lie on the heap. Many lie in a file, which is mapped, so
/// that a search reads only the pages that it touches.
public final class KeyRun implements Closeable {
    private static final ValueLayout.OfLong WORD = ValueLayout.JAVA_LONG_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);

    /// Each guess leaves about the square root of the last one's error.
    private static final int GUESSES = 4;

    /// So many searches go side by side: enough for their misses of the cache to overlap, and few enough for their
    /// pages to stay at hand.
    private static final int SEARCHES_AT_ONCE = 64;

    /// A guess that is further off has met a key with many entries.
    private static final int MAX_WALK = 64;

    private static final int ENTRIES_PER_FENCE = 1024;
    private static final int MAX_FENCE_BITS = 18;
    private static final int PIECE_BITS = 30;

    /// For each value of a hash's first bits, one more than the place where those begin; 0 until it is asked for. From
    /// there a search touches one page. Threads that race write the same value.
    private final AtomicLongArray fences;

    private final int fenceBits;
    private final MemorySegment words;

    /// The same bytes. Single words are read through these, since a segment's checks are too deep for the JIT to inline
    /// under the launcher's limits.
    private final ByteBuffer[] pieces;

    private final long size;
    private final @Nullable Arena mapping;
    private final @Nullable BlockSums sums;
    private @Nullable Path file;

    private KeyRun(MemorySegment words, @Nullable Arena mapping, @Nullable Path file, @Nullable BlockSums sums) {
        this.sums = sums;
        this.words = words;
        this.mapping = mapping;
        this.file = file;
        size = words.byteSize() / KeyBlock.ENTRY_BYTES;
        pieces = new ByteBuffer[(int) Math.ceilDiv(words.byteSize(), 1L << PIECE_BITS)];
        Arrays.setAll(pieces, piece -> {
            MemorySegment rest = words.asSlice((long) piece << PIECE_BITS);
            return rest.asSlice(0, Math.min(rest.byteSize(), 1L << PIECE_BITS))
                    .asByteBuffer()
                    .order(WORD.order());
        });
        fenceBits = Math.clamp(Long.SIZE - Long.numberOfLeadingZeros(size / ENTRIES_PER_FENCE), 1, MAX_FENCE_BITS);
        fences = new AtomicLongArray(1 << fenceBits);
    }

    /// What `choice` keeps of a block in any order, which it overwrites.
    static KeyRun sorting(KeyBlock entries, KeyMerge.Choice choice) {
        KeyBlock sorted = new KeyBlock(entries.size());
        entries.sortInto(sorted, 0);
        choice.keepOfEachKey(sorted, entries);
        byte[] bytes = new byte[entries.size() * KeyBlock.ENTRY_BYTES];
        store(entries, bytes, 0);
        return of(bytes);
    }

    static void store(KeyBlock entries, byte[] bytes, int at) {
        MemorySegment.copy(entries.words, 0, MemorySegment.ofArray(bytes), WORD, at, entries.size() * KeyBlock.WORDS);
    }

    static KeyRun of(byte[] bytes) {
        return new KeyRun(MemorySegment.ofArray(bytes), null, null, null);
    }

    /// Closing it deletes the file, unless [#keepAs] has been called.
    ///
    /// @param sums null if this very command has written it
    @SuppressWarnings("MustBeClosedChecker") // the run owns its mapping
    static KeyRun map(Path file, @Nullable BlockSums sums) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            Arena mapping = Arena.ofShared();
            return new KeyRun(
                    channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), mapping), mapping, file, sums);
        }
    }

    long size() {
        return size;
    }

    long heapBytes() {
        return mapping == null ? words.byteSize() : 0;
    }

    private long word(long entry, int word) {
        long at = entry * KeyBlock.ENTRY_BYTES + (long) word * Long.BYTES;
        return pieces[(int) (at >>> PIECE_BITS)].getLong((int) at & ((1 << PIECE_BITS) - 1));
    }

    private long hash(long entry) {
        return word(entry, 0);
    }

    /// For each wanted entry, the place of the first one here with its key, or -1.
    long[] find(KeyBlock wanted) {
        long[] places = new long[wanted.size()];
        if (size == 0) Arrays.fill(places, -1);
        for (int from = 0; from < places.length && size > 0; from += SEARCHES_AT_ONCE)
            find(wanted, from, Math.min(places.length, from + SEARCHES_AT_ONCE), places);
        return places;
    }

    private void find(KeyBlock wanted, int from, int to, long[] places) {
        for (int entry = from; entry < to; entry++) places[entry] = fromFence(wanted.hash(entry));
        for (int guess = 0; guess < 2; guess++)
            for (int entry = from; entry < to; entry++) places[entry] = nearer(places[entry], wanted.hash(entry));
        for (int entry = from; entry < to; entry++) {
            long place = walk(places[entry], wanted.hash(entry));
            while (place < size && hash(place) == wanted.hash(entry) && !holds(place, wanted, entry)) place++;
            // However damage may have misled the search, sound entries on both sides prove its result.
            if (sums != null) sums.requireIntact(words, place - 1, place);
            places[entry] = holds(place, wanted, entry) ? place : -1;
        }
    }

    private long fromFence(long hash) {
        int fence = (int) (hash >>> -fenceBits);
        long least = (long) fence << -fenceBits;
        if (fences.getOpaque(fence) == 0) fences.setOpaque(fence, lowerBound(least) + 1);
        return estimate(fences.getOpaque(fence) - 1, least, hash);
    }

    /// The first place whose hash is not below this one.
    long lowerBound(long hash) {
        long place = 0;
        for (int guess = 0; guess < GUESSES && size > 0; guess++) place = nearer(place, hash);
        return walk(place, hash);
    }

    private long nearer(long place, long hash) {
        return estimate(place, hash(place), hash);
    }

    /// Hashes are spread evenly, so the difference of two tells how far apart they lie.
    private long estimate(long place, long hashThere, long hash) {
        long distance = Math.multiplyHigh((hash >>> 1) - (hashThere >>> 1), 2 * size);
        return Math.max(0, Math.min(size - 1, place + distance));
    }

    private long walk(long place, long hash) {
        for (int step = 0; step < MAX_WALK; step++) {
            if (place > 0 && !isBelow(place - 1, hash)) place--;
            else if (place < size && isBelow(place, hash)) place++;
            else return place;
        }
        return bisect(0, other -> isBelow(other, hash));
    }

    private boolean isBelow(long place, long hash) {
        return Long.compareUnsigned(hash(place), hash) < 0;
    }

    /// The end of the stretch of places that begins at `from` and for which `before` holds.
    private long bisect(long from, LongPredicate before) {
        for (long to = size; from < to; ) {
            long middle = (from + to) >>> 1;
            if (before.test(middle)) from = middle + 1;
            else to = middle;
        }
        return from;
    }

    /// Whether an entry has the wanted one's key and input. Those of one key must be in order of their inputs.
    ///
    /// @param first what [#find] has returned for it
    boolean hasOfInput(long first, KeyBlock wanted, int entry) {
        if (first < 0) return false;
        int input = wanted.input(entry);
        if (input(first) >= input) return input(first) == input;
        long place = bisect(first, other -> holds(other, wanted, entry) && input(other) < input);
        return holds(place, wanted, entry) && input(place) == input;
    }

    /// Whether there is an entry at `place`, with the wanted one's key.
    private boolean holds(long place, KeyBlock wanted, int entry) {
        return place < size
                && hash(place) == wanted.hash(entry)
                && (int) (word(place, 1) >>> Integer.SIZE) == wanted.hashTail(entry);
    }

    private int input(long place) {
        return (int) word(place, 1);
    }

    /// Overwrites an entry of `target` with the one at `place`.
    void copy(long place, KeyBlock target, int entry) {
        for (int word = 0; word < KeyBlock.WORDS; word++)
            target.words[entry * KeyBlock.WORDS + word] = word(place, word);
    }

    /// Appends the entries in `[from, to)` to `target`.
    void copyRange(long from, long to, KeyBlock target) {
        if (sums != null) sums.requireIntact(words, Math.min(from, to) - 1, to);
        int count = Math.toIntExact(to - from);
        int first = target.extend(count);
        MemorySegment.copy(
                words, WORD, from * KeyBlock.ENTRY_BYTES, target.words, first * KeyBlock.WORDS, count * KeyBlock.WORDS);
    }

    /// Hands the pages that have been read back to the system's cache, so that they do not count as this process's.
    void release() {
        if (mapping != null) words.unload();
    }

    /// Makes it a durable file, which outlasts it.
    BlockSums keepAs(Path kept) throws IOException {
        if (file == null) Files.write(kept, words.toArray(ValueLayout.JAVA_BYTE));
        else Files.move(file, kept);
        file = null;
        try (FileChannel channel = FileChannel.open(kept)) {
            channel.force(true);
        }
        return sums != null ? sums : BlockSums.of(words);
    }

    @Override
    public void close() throws IOException {
        if (mapping != null && mapping.scope().isAlive()) mapping.close();
        if (file != null) Files.deleteIfExists(file);
    }
}
