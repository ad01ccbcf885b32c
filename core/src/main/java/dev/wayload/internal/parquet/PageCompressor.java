package dev.wayload.internal.parquet;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.PageStyle;
import dev.wayload.internal.format.Brotli;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import org.apache.commons.compress.compressors.snappy.SnappyCompressorOutputStream;
import org.apache.parquet.format.CompressionCodec;

/// Compresses the pages of one column.
final class PageCompressor implements AutoCloseable {
    private static final int QUICK_LEVEL = 3;
    /// Differences and long texts are most of the bytes, and gain next to nothing from the levels just above this.
    private static final int QUICK_BULK_LEVEL = 1;

    private final PageStyle style;
    private final ZstdCompressCtx zstd = new ZstdCompressCtx();
    private int level;

    PageCompressor(PageStyle style) {
        this.style = style;
    }

    CompressionCodec declared() {
        return style.codec() == PageStyle.Codec.NONE
                ? CompressionCodec.UNCOMPRESSED
                : CompressionCodec.valueOf(style.codec().name());
    }

    /// Says whether the pages that follow are of the kind in which a short search finds little.
    void expectBulk(boolean bulk) {
        level = style.level() != PageStyle.QUICK ? style.level() : bulk ? QUICK_BULK_LEVEL : QUICK_LEVEL;
    }

    /// Replaces what `page` holds.
    void compress(ByteSink body, ByteSink page) throws IOException {
        page.truncate(0);
        switch (style.codec()) {
            case ZSTD -> {
                page.extend((int) Zstd.compressBound(body.size()));
                zstd.setLevel(level);
                page.truncate(zstd.compressByteArray(page.array(), 0, page.size(), body.array(), 0, body.size()));
            }
            case BROTLI -> page.write(Brotli.compress(body.toArray(), level));
            case GZIP, SNAPPY -> Streamed.compress(body, page, style.codec(), level);
            case NONE -> page.write(body.array(), 0, body.size());
        }
    }

    @Override
    public void close() {
        zstd.close();
    }

    /// A class of its own, so that its library loads only when it is asked for.
    private static final class Streamed {
        static void compress(ByteSink body, ByteSink page, PageStyle.Codec codec, int level) throws IOException {
            GzipParameters gzip = new GzipParameters();
            gzip.setCompressionLevel(level);
            try (OutputStream out = codec == PageStyle.Codec.GZIP
                    ? new GzipCompressorOutputStream(page, gzip)
                    : new SnappyCompressorOutputStream(page, body.size())) {
                out.write(body.array(), 0, body.size());
            }
        }
    }
}
