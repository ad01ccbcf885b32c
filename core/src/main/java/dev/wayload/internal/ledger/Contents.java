package dev.wayload.internal.ledger;

/// What an input holds, whatever it is called and however it is packed.
///
/// @param fingerprint equal for inputs with the same captured values and decompressed bytes, in any order
/// @param anchors sorted; what another delivery of this input would share with it: its units or, in a recipe without
/// any,
///     the digests of its members
/// @param memberNames a [MemberList]

public record Contents(String fingerprint, long[] anchors, long members, byte[] memberNames) {}
