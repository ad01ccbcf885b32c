package dev.wayload;

import java.util.List;
import java.util.Locale;

/// The formats that `export` writes and `compare` measures.
public enum FileFormat {
    CSV,
    TSV,
    /// JSON Lines.
    JSONL,
    PARQUET,
    /// Needs the module `wayload-orc`.
    ORC,
    /// Arrow's IPC file, also known as Feather. Needs the module `wayload-arrow`.
    ARROW;

    /// A text format is compressed as a whole; the others compress their columns inside the file.
    public boolean isText() {
        return this == CSV || this == TSV || this == JSONL;
    }

    public List<FileCodec> codecs() {
        return switch (this) {
            case CSV, TSV, JSONL -> List.of(FileCodec.values());
            case PARQUET, ORC ->
                List.of(FileCodec.NONE, FileCodec.GZIP, FileCodec.SNAPPY, FileCodec.BROTLI, FileCodec.ZSTD);
            case ARROW -> List.of(FileCodec.NONE, FileCodec.ZSTD);
        };
    }

    /// The name in options, which is also the usual suffix.
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
