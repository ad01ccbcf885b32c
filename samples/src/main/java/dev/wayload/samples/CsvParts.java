package dev.wayload.samples;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/// Writes rows into `000.csv`, `001.csv` and so on, each with the header.
final class CsvParts {
    interface Rows {
        /// Appends a line, with one char for each byte.
        void appendNext(StringBuilder text);
    }

    private static final int FLUSH_CHARS = 1 << 16;

    private CsvParts() {}

    /// Creates `folder` if need be, and returns the files.
    static List<Path> write(Path folder, String header, long count, int rowsPerPart, Rows rows) throws IOException {
        Files.createDirectories(folder);
        var files = new ArrayList<Path>();
        for (long left = count; left > 0; left -= rowsPerPart) {
            Path file = folder.resolve(String.format(Locale.ROOT, "%03d.csv", files.size()));
            try (OutputStream out = Files.newOutputStream(file)) {
                writePart(out, header, Math.min(left, rowsPerPart), rows);
            }
            files.add(file);
        }
        return files;
    }

    private static void writePart(OutputStream out, String header, long count, Rows rows) throws IOException {
        var text = new StringBuilder(header).append('\n');
        for (long row = 1; row <= count; row++) {
            rows.appendNext(text);
            if (text.length() >= FLUSH_CHARS || row == count) {
                out.write(text.toString().getBytes(ISO_8859_1));
                text.setLength(0);
            }
        }
    }
}
