package dev.wayload.internal.ledger;

import java.util.Arrays;

/// What an input holds, whatever it is called and however it is packed.
///
/// @param fingerprint equal for inputs with the same captured values and decompressed bytes, in any order
/// @param anchors what another delivery of this input would share with it: its units or, in a recipe without any,
///     the digests of its members
/// @param memberNames a [MemberList]

public record Contents(String fingerprint, long[] anchors, long members, byte[] memberNames) {
    /// Of its anchors, a ledger keeps this many. They are the least ones, so that overlapping inputs keep the same.
    static final int MAX_STORED_ANCHORS = 1024;

    long[] storedAnchors() {
        return Arrays.copyOf(anchors, Math.min(anchors.length, MAX_STORED_ANCHORS));
    }
}
