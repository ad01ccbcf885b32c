package dev.wayload.internal.format;

import com.aayushatharva.brotli4j.Brotli4jLoader;
import com.aayushatharva.brotli4j.decoder.BrotliInputStream;
import com.aayushatharva.brotli4j.encoder.BrotliOutputStream;
import com.aayushatharva.brotli4j.encoder.Encoder;
import dev.wayload.WayloadException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/// Brotli's native library, which is loaded only when it is asked for and is not there for every machine.
public final class Brotli {
    private Brotli() {}

    public static byte[] compress(byte[] bytes, int quality) throws IOException {
        load();
        return Encoder.compress(bytes, new Encoder.Parameters().setQuality(quality));
    }

    static OutputStream compressing(OutputStream packed, int quality) throws IOException {
        load();
        return new BrotliOutputStream(packed, new Encoder.Parameters().setQuality(quality));
    }

    static InputStream decompressing(InputStream packed) throws IOException {
        load();
        return new BrotliInputStream(packed);
    }

    private static void load() {
        if (!Brotli4jLoader.isAvailable()) {
            throw new WayloadException(
                    "Brotli's library does not load on this machine. Use the codec zstd.",
                    Brotli4jLoader.getUnavailabilityCause());
        }
    }
}
