package dev.wayload;

import java.util.Locale;

/// The compressions that `export` writes and `compare` measures. [FileFormat#codecs] says which a format takes.
public enum FileCodec {
    NONE(""),
    GZIP(".gz"),
    ZIP(".zip"),
    BZIP2(".bz2"),
    XZ(".xz"),
    SNAPPY(".sz"),
    BROTLI(".br"),
    ZSTD(".zst");

    private final String suffix;

    FileCodec(String suffix) {
        this.suffix = suffix;
    }

    /// What follows the name of a text file that is compressed so.
    public String suffix() {
        return suffix;
    }

    /// The name in options, such as `bzip2`.
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
