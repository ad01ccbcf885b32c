package dev.wayload.internal.format;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.input.Member;

/// A member's bytes in memory, or a piece of a large member's that can be decoded alone.
///
/// `bytes[end]` is zero or, for CSV, a line end, and [#PADDING] bytes from `end` on can be read, so that decoders need
/// no check on length.
///
/// @param lineShift added to the line within these bytes, gives the line within the member
/// @param whole whether this is all of the member
/// @param lineEnd the character that ends its lines
public record Document(Member member, byte[] bytes, int start, int end, long lineShift, boolean whole, char lineEnd) {
    public static final int PADDING = 64;

    public Document(Member member, byte[] bytes, int start, int end, long lineShift, boolean whole) {
        this(member, bytes, start, end, lineShift, whole, '\n');
    }

    /// The line of the member that `bytes[at]` lies on, from 1.
    public long lineAt(int at) {
        return lineShift + 1 + Bytes.count(bytes, start, at, lineEnd);
    }
}
