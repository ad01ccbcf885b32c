package dev.wayload.internal.input;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.github.luben.zstd.RecyclingBufferPool;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.wayload.internal.input.gzip.GzipStream;
import dev.wayload.internal.recipe.PathPattern;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.jspecify.annotations.Nullable;
import org.tukaani.xz.XZInputStream;

/// The compressions that are undone on the way in. They are known by their first bytes, whatever a file is called,
/// and each is read through all its frames, members or streams.
enum Compression {
    ZSTD,
    GZIP,
    XZ,
    BZIP2;

    static final byte[][] SUFFIXES = ascii(".zst", ".zstd", ".gz", ".gzip", ".xz", ".bz2");

    /// The largest window that `zstd --long` writes.
    private static final int ZSTD_WINDOW_BITS = 31;

    static byte[][] ascii(String... texts) {
        byte[][] bytes = new byte[texts.length][];
        for (int i = 0; i < texts.length; i++) bytes[i] = texts[i].getBytes(US_ASCII);
        return bytes;
    }

    /// A backup keeps the whole name of its file, so its suffix may follow that of a compression.
    static int endWithoutSuffix(byte[] path) {
        int end = BackupNames.endWithoutSuffix(path);
        for (byte[] suffix : SUFFIXES) {
            if (PathPattern.endsWith(path, end, suffix)) return end - suffix.length;
        }
        return end;
    }

    static @Nullable Compression of(PeekStream in) throws IOException {
        long head = in.peekWord(0);
        // A zstd file may open with a frame that is to be skipped, as those of pzstd do.
        if ((int) head == 0xFD2FB528 || ((int) head & ~0xF) == 0x184D2A50) return ZSTD;
        if ((head & 0xFFFFFF) == 0x088B1F) return GZIP;
        if ((head & 0xFFFFFFFFFFFFL) == 0x005A587A37FDL) return XZ;
        return (head & 0xF0FFFFFFL) == 0x30685A42 ? BZIP2 : null;
    }

    InputStream open(InputStream in) throws IOException {
        return switch (this) {
            case ZSTD -> new ZstdInputStreamNoFinalizer(in, RecyclingBufferPool.INSTANCE).setLongMax(ZSTD_WINDOW_BITS);
            case GZIP -> new GzipStream(in);
            case XZ -> new XZInputStream(in);
            case BZIP2 -> new BZip2CompressorInputStream(in, true);
        };
    }
}
