package dev.wayload.internal.batch;

import java.util.Locale;

/// How a column's values become the pages of a Parquet file.
///
/// @param level the codec's, or [#QUICK]
public record PageStyle(Encoding encoding, Codec codec, int level) {
    /// No level is named, so the writer chooses for speed.
    public static final int QUICK = 0;

    public static final PageStyle USUAL = new PageStyle(Encoding.AUTO, Codec.ZSTD, QUICK);

    public enum Encoding {
        AUTO,
        PLAIN,
        DICTIONARY,
        DICTIONARY_BITS,
        DELTA,
        DELTA_BLOCKS,
        DELTA_BITS,
        SPLIT;

        /// The name in recipes.
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }

        public boolean fits(ColumnType type) {
            boolean bool = type.kind() == ColumnType.Kind.BOOL;
            return switch (this) {
                case AUTO, PLAIN -> true;
                case DICTIONARY, DICTIONARY_BITS -> !bool;
                case DELTA, DELTA_BLOCKS, DELTA_BITS -> !bool && !type.isText() && !type.isFloat();
                case SPLIT -> !bool && !type.isText();
            };
        }

        /// Spark's vectorized reader long refused BYTE_STREAM_SPLIT even for floats.
        public boolean isPortable() {
            return this != SPLIT;
        }
    }

    public enum Codec {
        ZSTD(22),
        GZIP(9),
        BROTLI(11),
        SNAPPY(0),
        NONE(0);

        /// 0 if it has no levels.
        public final int maxLevel;

        Codec(int maxLevel) {
            this.maxLevel = maxLevel;
        }

        /// The name in recipes.
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public PageStyle with(Encoding other) {
        return new PageStyle(other, codec, level);
    }

    /// Whether DuckDB, through which Wayload reads its lakes, refuses such pages.
    public boolean hidesFromQueries(ColumnType type) {
        return encoding == Encoding.SPLIT && !type.isFloat();
    }
}
