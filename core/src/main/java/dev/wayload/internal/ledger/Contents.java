package dev.wayload.internal.ledger;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/// What an input holds, whatever it is called and however it is packed.
///
/// @param fingerprint equal for inputs with the same captured values and decompressed bytes, in any order
/// @param anchors sorted; what another delivery of this input would share with it: its units or, in a recipe without
/// any,
///     the digests of its members
/// @param memberNames a [MemberList]

public record Contents(String fingerprint, long[] anchors, long members, byte[] memberNames) {
    /// Anchors as ledgers store them: big-endian.
    public static byte[] toBytes(long[] anchors) {
        ByteBuffer bytes = ByteBuffer.allocate(anchors.length * Long.BYTES);
        bytes.asLongBuffer().put(anchors);
        return bytes.array();
    }

    public static long[] toAnchors(byte @Nullable [] bytes) {
        long[] anchors = new long[bytes == null ? 0 : bytes.length / Long.BYTES];
        if (bytes != null) ByteBuffer.wrap(bytes).asLongBuffer().get(anchors);
        return anchors;
    }
}
