package dev.wayload.cli;

import dev.wayload.WayloadException;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/// Prints data to a reader that may stop early, as `head` does.
final class PipedOutput {
    /// What a shell shows for any program whose pipe was closed: 128 + SIGPIPE.
    static final int READER_LEFT = 141;

    private static final int FILE_TYPE_BITS = 0xF000;
    private static final int PIPE = 0x1000;
    private static final int SOCKET = 0xC000;

    private PipedOutput() {}

    /// Returns the [#status].
    ///
    /// @param printing gets `out` as a writer that fails once `out` has
    static int print(PrintWriter out, Consumer<Writer> printing) {
        try {
            printing.accept(new FilterWriter(out) {
                @Override
                public void write(char[] text, int start, int length) throws IOException {
                    super.write(text, start, length);
                    if (((PrintWriter) this.out).checkError()) throw new IOException("it is closed or full");
                }
            });
        } catch (WayloadException e) {
            if (!out.checkError()) throw e;
        }
        return status(out);
    }

    /// The exit status once all is printed. A full disk is left for [Main] to report.
    static int status(PrintWriter out) {
        return out.checkError() && isPiped() ? READER_LEFT : 0;
    }

    /// A `PrintWriter` does not say why it failed, but a pipe can fail in only one way.
    private static boolean isPiped() {
        try {
            int type = (int) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & FILE_TYPE_BITS;
            return type == PIPE || type == SOCKET;
        } catch (IOException | UnsupportedOperationException e) {
            return false;
        }
    }
}
