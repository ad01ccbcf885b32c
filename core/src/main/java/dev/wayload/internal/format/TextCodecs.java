package dev.wayload.internal.format;

import dev.wayload.FileCodec;
import dev.wayload.internal.work.Workers;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZInputStream;
import org.tukaani.xz.XZOutputStream;
import org.xerial.snappy.SnappyFramedInputStream;
import org.xerial.snappy.SnappyFramedOutputStream;

/// The codecs for whole text files that DuckDB lacks.
public final class TextCodecs {
    /// Brotli's own default, 11, is meant for small files that are written once.
    private static final int BROTLI_QUALITY = 6;

    private static final int BUFFER_BYTES = 1 << 16;

    /// Fixed, so that the same rows give the same file.
    private static final LocalDateTime ZIP_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private TextCodecs() {}

    /// The library that does the work; none where DuckDB does.
    public static Optional<String> library(FileCodec codec) {
        return switch (codec) {
            case NONE, GZIP, ZSTD -> Optional.empty();
            case ZIP -> Optional.of("java.util.zip");
            case BZIP2 -> Optional.of("Commons Compress");
            case SNAPPY -> Optional.of("snappy-java");
            case XZ -> Optional.of("XZ for Java");
            case BROTLI -> Optional.of("Brotli4j");
        };
    }

    /// Replaces `packed`.
    ///
    /// @param entry the name of the one file in a zip archive
    public static void compress(FileCodec codec, Path plain, Path packed, String entry) throws IOException {
        try (InputStream in = Files.newInputStream(plain);
                OutputStream file = new BufferedOutputStream(Files.newOutputStream(packed), BUFFER_BYTES);
                OutputStream out = compressing(codec, file, entry)) {
            copy(in, out);
        }
    }

    public static void decompress(FileCodec codec, Path packed, Path plain) throws IOException {
        try (InputStream file = new BufferedInputStream(Files.newInputStream(packed), BUFFER_BYTES);
                InputStream in = decompressing(codec, file);
                OutputStream out = Files.newOutputStream(plain)) {
            copy(in, out);
        }
    }

    /// In steps, since some codecs take minutes and streams do not heed an interrupt.
    private static void copy(InputStream in, OutputStream out) throws IOException {
        byte[] buffer = new byte[BUFFER_BYTES];
        for (int count; (count = in.readNBytes(buffer, 0, buffer.length)) > 0; ) {
            Workers.stopIfInterrupted();
            out.write(buffer, 0, count);
        }
    }

    private static OutputStream compressing(FileCodec codec, OutputStream file, String name) throws IOException {
        return switch (codec) {
            case BZIP2 -> new BZip2CompressorOutputStream(file);
            case XZ -> new XZOutputStream(file, new LZMA2Options());
            case SNAPPY -> new SnappyFramedOutputStream(file);
            case BROTLI -> Brotli.compressing(file, BROTLI_QUALITY);
            case ZIP -> {
                ZipOutputStream zip = new ZipOutputStream(file);
                ZipEntry entry = new ZipEntry(name);
                entry.setTimeLocal(ZIP_TIME);
                zip.putNextEntry(entry);
                yield zip;
            }
            case NONE, GZIP, ZSTD -> throw new IllegalArgumentException("DuckDB writes " + codec);
        };
    }

    private static InputStream decompressing(FileCodec codec, InputStream file) throws IOException {
        return switch (codec) {
            case BZIP2 -> new BZip2CompressorInputStream(file);
            case XZ -> new XZInputStream(file);
            case SNAPPY -> new SnappyFramedInputStream(file);
            case BROTLI -> Brotli.decompressing(file);
            case ZIP -> {
                ZipInputStream zip = new ZipInputStream(file);
                zip.getNextEntry();
                yield zip;
            }
            case NONE, GZIP, ZSTD -> throw new IllegalArgumentException("DuckDB reads " + codec);
        };
    }
}
