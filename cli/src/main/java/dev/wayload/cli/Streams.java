package dev.wayload.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;

/// Where a command writes: data to `out`, and everything that is for a person to `err`.
///
/// @param terminalWidth the columns of the terminal that `err` is, or 0 if it is none
record Streams(PrintWriter out, PrintWriter err, int terminalWidth) {
    /// Java cannot ask whether standard error is a terminal, so the launcher does.
    static Streams ofProcess() {
        return new Streams(
                writer(FileDescriptor.out, false),
                writer(FileDescriptor.err, true),
                Integer.getInteger("wayload.terminal.width", 0));
    }

    private static PrintWriter writer(FileDescriptor descriptor, boolean flushLines) {
        return new PrintWriter(new FileOutputStream(descriptor), flushLines, UTF_8);
    }
}
