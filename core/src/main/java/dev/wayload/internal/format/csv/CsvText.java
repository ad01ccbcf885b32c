package dev.wayload.internal.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/// Turns a CSV file's bytes into UTF-8.
public final class CsvText {
    private CsvText() {}

    /// Reads `file` in `encoding`, unless it starts with a byte order mark.
    public static InputStream open(InputStream file, Charset encoding) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(file)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        Charset charset = marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : encoding;
        if (charset.equals(UTF_8)) return marked;
        return ReaderInputStream.builder()
                .setReader(new InputStreamReader(marked, charset.newDecoder()))
                .setCharset(UTF_8)
                .get();
    }
}
