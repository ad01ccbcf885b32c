package dev.wayload.internal.parquet;

import dev.wayload.internal.batch.PageStyle;
import dev.wayload.internal.batch.PageStyle.Codec;
import dev.wayload.internal.batch.PageStyle.Encoding;

/// How pages are compressed where no recipe says.
public enum PageCodec {
    /// For tables, whose load must not wait for it.
    QUICK_ZSTD,
    /// For files that are written once and kept for long.
    THOROUGH_ZSTD,
    BROTLI;

    PageStyle style() {
        return switch (this) {
            case QUICK_ZSTD -> PageStyle.USUAL;
            case THOROUGH_ZSTD -> new PageStyle(Encoding.AUTO, Codec.ZSTD, 7);
            case BROTLI -> new PageStyle(Encoding.AUTO, Codec.BROTLI, 9);
        };
    }
}
