package dev.wayload.internal.format;

import dev.wayload.internal.input.Member;

/// A member's bytes in memory, or a piece of a large member's that can be decoded alone.
///
/// `bytes[end]` is zero, and [#PADDING] bytes from `end` on can be read, so that decoders need no check on length.
///
/// @param lineShift added to the line within these bytes, gives the line within the member
/// @param whole whether this is all of the member

public record Document(Member member, byte[] bytes, int start, int end, long lineShift, boolean whole) {
    public static final int PADDING = 64;
}
