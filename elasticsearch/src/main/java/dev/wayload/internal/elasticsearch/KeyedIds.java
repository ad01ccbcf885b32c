package dev.wayload.internal.elasticsearch;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.key.KeyBlock;
import dev.wayload.internal.key.RowKeys;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.IdentityHashMap;

/// Gives the rows of a keyed table ids that can be worked out again when they are replaced.
///
/// An id is the input's number in 4 bytes and the key's hash in 12, big-endian, as URL-safe Base64. With the key alone,
/// a row would overwrite its earlier self before its input has committed.
final class KeyedIds {
    static final int BYTES = 16;
    static final Base64.Encoder ENCODER = Base64.getUrlEncoder().withoutPadding();

    private final RowKeys keys;
    private final IdentityHashMap<Batch, KeyBlock> entries = new IdentityHashMap<>();
    private final ByteBuffer id = ByteBuffer.allocate(BYTES);
    private final byte[] spelled = new byte[Math.ceilDiv(BYTES * 4, 3)];

    /// It holds on to every batch that it is shown.
    KeyedIds(RowKeys keys) {
        this.keys = keys;
    }

    void write(Batch batch, int row, ByteSink out) {
        KeyBlock ofBatch = entries.get(batch);
        if (ofBatch == null) {
            ofBatch = keys.of(batch);
            entries.put(batch, ofBatch);
        }
        put(ofBatch, row, id.clear());
        ENCODER.encode(id.array(), spelled);
        out.write(spelled);
    }

    static void put(KeyBlock entries, int entry, ByteBuffer out) {
        out.putInt(entries.input(entry)).putLong(entries.hash(entry)).putInt(entries.hashTail(entry));
    }
}
