package dev.wayload.internal.parquet;

/// How pages are compressed.
public enum PageCodec {
    /// For tables, whose load must not wait for it.
    QUICK_ZSTD,
    /// For files that are written once and kept for long.
    THOROUGH_ZSTD,
    BROTLI
}
