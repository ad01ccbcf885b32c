package dev.wayload.internal.step;

import dev.wayload.internal.work.Scratch;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The hashes of the rows that one `distinct` step has met in one input.
///
/// They lie in a table of bounded size. A full table moves to disk as it is, and leaves in memory one byte of each
/// slot's hash, so that few of the later look-ups need to read it.
final class SeenRows implements Closeable {
    private static final int SLOT_BYTES = 2 * Long.BYTES;

    private final Path spillFolder;
    private final int maxSlots;
    private final List<byte[]> spilledTags = new ArrayList<>();
    private final ByteBuffer slot = ByteBuffer.allocate(SLOT_BYTES);
    private @Nullable FileChannel file;
    /// Open addressing, at most three quarters full. A tag of 0 marks an empty slot.
    private byte[] tags = new byte[64];
    private long[] hashes = new long[2 * 64];
    private int size;

    SeenRows(Path spillFolder, long budgetBytes) {
        this.spillFolder = spillFolder;
        maxSlots = Integer.highestOneBit(Math.clamp(budgetBytes / SLOT_BYTES, 64, 1 << 26));
    }

    long retainedBytes() {
        return (long) tags.length * (SLOT_BYTES + 1 + spilledTags.size());
    }

    /// Adds a hash and tells whether it is new.
    boolean add(long high, long low) throws IOException {
        byte tag = (byte) Math.max(1, low & 0xFF);
        int mask = tags.length - 1;
        int at = (int) high & mask;
        for (; tags[at] != 0; at = (at + 1) & mask) {
            if (tags[at] == tag && hashes[2 * at] == high && hashes[2 * at + 1] == low) return false;
        }
        if (file != null && isSpilled(file, high, low, tag)) return false;
        put(at, tag, high, low);
        if (++size < tags.length / 4 * 3) return true;
        if (tags.length < maxSlots) grow();
        else spill();
        return true;
    }

    private void put(int at, byte tag, long high, long low) {
        tags[at] = tag;
        hashes[2 * at] = high;
        hashes[2 * at + 1] = low;
    }

    private boolean isSpilled(FileChannel spill, long high, long low, byte tag) throws IOException {
        int mask = maxSlots - 1;
        for (int table = 0; table < spilledTags.size(); table++) {
            byte[] known = spilledTags.get(table);
            for (int at = (int) high & mask; known[at] != 0; at = (at + 1) & mask) {
                if (known[at] != tag) continue;
                Scratch.read(spill, slot.clear(), ((long) table * maxSlots + at) * SLOT_BYTES);
                if (slot.getLong(0) == high && slot.getLong(Long.BYTES) == low) return true;
            }
        }
        return false;
    }

    private void grow() {
        byte[] oldTags = tags;
        long[] old = hashes;
        tags = new byte[2 * oldTags.length];
        hashes = new long[2 * tags.length];
        for (int from = 0; from < oldTags.length; from++) {
            if (oldTags[from] == 0) continue;
            int at = (int) old[2 * from] & (tags.length - 1);
            while (tags[at] != 0) at = (at + 1) & (tags.length - 1);
            put(at, oldTags[from], old[2 * from], old[2 * from + 1]);
        }
    }

    private void spill() throws IOException {
        if (file == null) file = Scratch.open(spillFolder);
        int longs = Math.min(hashes.length, 1 << 14);
        ByteBuffer block = ByteBuffer.allocate(longs * Long.BYTES);
        for (int from = 0; from < hashes.length; from += longs) {
            block.clear().asLongBuffer().put(hashes, from, longs);
            Scratch.write(file, block, ((long) spilledTags.size() * hashes.length + from) * Long.BYTES);
        }
        spilledTags.add(tags);
        tags = new byte[maxSlots];
        size = 0;
    }

    @Override
    public void close() throws IOException {
        if (file != null) file.close();
    }
}
