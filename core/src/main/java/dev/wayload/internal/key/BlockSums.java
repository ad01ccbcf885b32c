package dev.wayload.internal.key;

import dev.wayload.WayloadException;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.zip.CRC32C;

/// Checksums of a kept run, of which each is checked when its block is first relied on. Checking all at the start would
/// make the smallest load read the whole index.
final class BlockSums {
    private static final int BLOCK_BITS = 11;
    private static final long BLOCK_BYTES = (long) KeyBlock.ENTRY_BYTES << BLOCK_BITS;

    private final int[] sums;

    /// Threads that race check a block twice.
    private final boolean[] checked;

    private BlockSums(int[] sums) {
        this.sums = sums;
        checked = new boolean[sums.length];
    }

    static BlockSums of(MemorySegment run) {
        int[] sums = new int[blocks(run.byteSize())];
        Arrays.setAll(sums, block -> sum(run, block));
        return new BlockSums(sums);
    }

    static BlockSums read(DataInput in, long runBytes) throws IOException {
        int[] sums = new int[blocks(runBytes)];
        for (int block = 0; block < sums.length; block++) sums[block] = in.readInt();
        return new BlockSums(sums);
    }

    void write(DataOutput out) throws IOException {
        for (int sum : sums) out.writeInt(sum);
    }

    private static int blocks(long bytes) {
        return Math.toIntExact(Math.ceilDiv(bytes, BLOCK_BYTES));
    }

    private static int sum(MemorySegment run, int block) {
        long from = block * BLOCK_BYTES;
        CRC32C sum = new CRC32C();

        sum.update(
                run.asSlice(from, Math.min(BLOCK_BYTES, run.byteSize() - from)).asByteBuffer());
        return (int) sum.getValue();
    }

    /// Checks the entries from `first` to `last`, as far as the run has them.
    void requireIntact(MemorySegment run, long first, long last) {
        int lastBlock = (int) Math.min(last >> BLOCK_BITS, sums.length - 1L);
        for (int block = (int) (Math.max(first, 0) >> BLOCK_BITS); block <= lastBlock; block++) {
            if (checked[block]) continue;
            if (sum(run, block) != sums[block])
                throw new WayloadException(
                        "The index of keys is damaged. It has been discarded; run the same command again.");
            checked[block] = true;
        }
    }
}
