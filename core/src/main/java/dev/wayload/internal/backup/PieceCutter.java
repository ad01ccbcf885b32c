package dev.wayload.internal.backup;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.format.Document;
import dev.wayload.internal.format.csv.CsvScanner;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// Cuts a file into pieces that end with a record. A record longer than a piece is cut anywhere, which loses nothing.
final class PieceCutter {
    private final InputStream in;
    private final CsvScanner scanner;
    private final int maxLines;
    private final byte[] buffer;
    private int start;
    private int end;

    PieceCutter(InputStream in, CsvScanner scanner, int maxBytes, int maxLines) {
        this.in = in;
        this.scanner = scanner;
        this.maxLines = maxLines;
        buffer = new byte[maxBytes];
    }

    /// The next piece, followed by [Document#PADDING] more bytes; null at the end.
    byte @Nullable [] next() throws IOException {
        System.arraycopy(buffer, start, buffer, 0, end - start);
        end -= start;
        end += in.readNBytes(buffer, end, buffer.length - end);
        int limit = end;
        while (Bytes.count(buffer, 0, limit, scanner.lineEnd()) > maxLines) limit /= 2;
        boolean last = limit == end && end < buffer.length;
        int cut = last ? 0 : scanner.lastRecordEnd(buffer, 0, limit);
        start = cut > 0 ? cut : limit;
        return start == 0 ? null : Arrays.copyOf(buffer, start + Document.PADDING);
    }
}
