package dev.wayload.internal.parquet;

import com.aayushatharva.brotli4j.Brotli4jLoader;
import com.aayushatharva.brotli4j.encoder.Encoder;
import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import dev.wayload.WayloadException;
import dev.wayload.internal.batch.ByteSink;
import java.io.IOException;
import org.apache.parquet.format.CompressionCodec;

/// Compresses the pages of one column.
final class PageCompressor implements AutoCloseable {
    private static final int QUICK_LEVEL = 3;
    /// Differences and long texts are most of the bytes, and gain next to nothing from the levels just above this.
    private static final int QUICK_BULK_LEVEL = 1;

    private static final int THOROUGH_LEVEL = 7;

    private final PageCodec codec;
    private final ZstdCompressCtx zstd = new ZstdCompressCtx();

    PageCompressor(PageCodec codec) {
        this.codec = codec;
    }

    CompressionCodec declared() {
        return codec == PageCodec.BROTLI ? CompressionCodec.BROTLI : CompressionCodec.ZSTD;
    }

    /// Says whether the pages that follow are of the kind in which a short search finds little.
    void expectBulk(boolean bulk) {
        zstd.setLevel(codec != PageCodec.QUICK_ZSTD ? THOROUGH_LEVEL : bulk ? QUICK_BULK_LEVEL : QUICK_LEVEL);
    }

    /// Replaces what `page` holds.
    void compress(ByteSink body, ByteSink page) throws IOException {
        page.truncate(0);
        if (codec == PageCodec.BROTLI) {
            page.write(Brotli.compress(body.toArray()));
        } else {
            page.extend((int) Zstd.compressBound(body.size()));
            page.truncate(zstd.compressByteArray(page.array(), 0, page.size(), body.array(), 0, body.size()));
        }
    }

    @Override
    public void close() {
        zstd.close();
    }

    /// A class of its own, so that the native library loads only when it is asked for.
    private static final class Brotli {
        private static final int QUALITY = 9;

        static byte[] compress(byte[] bytes) throws IOException {
            if (!Brotli4jLoader.isAvailable()) {
                throw new WayloadException(
                        "Brotli's library does not load on this machine. Use --codec zstd.",
                        Brotli4jLoader.getUnavailabilityCause());
            }
            return Encoder.compress(bytes, new Encoder.Parameters().setQuality(QUALITY));
        }
    }
}
