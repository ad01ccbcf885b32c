package dev.wayload.internal.input;

import com.github.luben.zstd.ZstdOutputStream;
import dev.wayload.testing.Dump;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/// The bytes of compressed files and archives, for tests that join, nest or damage them.
final class Packing {
    private Packing() {}

    /// Compresses each part as a frame, member or stream of its own, with a checksum.
    static byte[] compress(String suffix, byte[]... parts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (byte[] part : parts) {
            try (OutputStream out = switch (suffix) {
                case "zst" -> new ZstdOutputStream(bytes).setChecksum(true);
                case "gz" -> new GZIPOutputStream(bytes);
                case "xz" -> new XZOutputStream(bytes, new LZMA2Options(0));
                case "bz2" -> new BZip2CompressorOutputStream(bytes, 1);
                default -> throw new IllegalArgumentException(suffix);
            }) {
                out.write(part);
            }
        }
        return bytes.toByteArray();
    }

    /// Packs as `suffixes` says from the inside out: `tar.xz` is a compressed tar, and `zip.tar` a zip inside a tar.
    static byte[] pack(Dump dump, String suffixes, Path scratch) throws IOException {
        int dot = suffixes.lastIndexOf('.');
        if (dot >= 0) return wrap(pack(dump, suffixes.substring(0, dot), scratch), suffixes, scratch);
        Path file = dump.writeArchive(scratch.resolve("scratch." + suffixes));
        byte[] bytes = Files.readAllBytes(file);
        Files.delete(file);
        return bytes;
    }

    /// Adds the last layer of `suffixes` around bytes that have the others.
    static byte[] wrap(byte[] inner, String suffixes, Path scratch) throws IOException {
        int dot = suffixes.lastIndexOf('.');
        String outer = suffixes.substring(dot + 1);
        if (!outer.equals("tar") && !outer.equals("zip")) return compress(outer, inner);
        return pack(Dump.EMPTY.with("inner." + suffixes.substring(0, dot), inner), outer, scratch);
    }

    static byte[] join(byte[]... parts) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (byte[] part : parts) bytes.writeBytes(part);
        return bytes.toByteArray();
    }
}
