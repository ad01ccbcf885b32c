package dev.wayload.internal.format;

/// Where a member that is too large to hold is cut. The piece ends at `end`, followed by `closers`. The next one is
/// `[headStart, headEnd)`, then the bytes from `resume`.
public record Cut(int end, byte[] closers, int headStart, int headEnd, int resume) {
    public static Cut plain(int at) {
        return new Cut(at, new byte[0], at, at, at);
    }
}
