package dev.wayload.internal.lake;

import dev.wayload.FileCodec;
import dev.wayload.FileFormat;
import dev.wayload.UsageException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// Tells format and codec from the end of a file's name: `a.csv.xz` for text, and `a.snappy.parquet` for the formats
/// that compress inside.
final class ExportName {
    private static final Map<String, FileFormat> FORMATS =
            new HashMap<>(Map.of(".ndjson", FileFormat.JSONL, ".feather", FileFormat.ARROW));
    private static final Map<String, FileCodec> CODECS = new HashMap<>(Map.of(".zlib", FileCodec.GZIP));

    static {
        for (FileFormat format : FileFormat.values()) FORMATS.put("." + format.word(), format);
        for (FileCodec codec : FileCodec.values()) {
            if (codec == FileCodec.NONE) continue;
            CODECS.put(codec.suffix(), codec);
            CODECS.put("." + codec.word(), codec);
        }
    }

    private static final Pattern LAST_SUFFIXES = Pattern.compile("(\\.\\w+|)(\\.\\w+)\\z");

    private record Named(FileFormat format, @Nullable FileCodec codec) {}

    private ExportName() {}

    /// @param chosen the codec that an option asks for
    static ExportWriter writer(String file, @Nullable FileCodec chosen) {
        Named named = parse(file)
                .orElseThrow(() -> new UsageException("Cannot tell a format from the name '" + file
                        + "'. End it in one of .csv, .tsv, .jsonl, .ndjson, .parquet, .orc, .arrow, .feather;"
                        + " a text format may be followed by .zip, .bz2, .xz, .sz, .br, .gz or .zst."));
        if (chosen != null && named.codec != null && chosen != named.codec) {
            throw new UsageException("The name '" + file + "' says " + named.codec.word() + ", but --codec says "
                    + chosen.word() + ". Leave one of them out.");
        }
        FileCodec usual =
                named.format == FileFormat.PARQUET || named.format == FileFormat.ORC ? FileCodec.ZSTD : FileCodec.NONE;
        return new ExportWriter(named.format, chosen != null ? chosen : named.codec != null ? named.codec : usual);
    }

    static boolean namesFormat(String file) {
        return parse(file).isPresent();
    }

    private static Optional<Named> parse(String file) {
        Matcher suffixes = LAST_SUFFIXES.matcher(file.toLowerCase(Locale.ROOT));
        if (!suffixes.find()) return Optional.empty();
        FileFormat last = FORMATS.get(suffixes.group(2));
        if (last != null) return Optional.of(new Named(last, last.isText() ? null : CODECS.get(suffixes.group(1))));
        FileFormat text = FORMATS.get(suffixes.group(1));
        FileCodec codec = CODECS.get(suffixes.group(2));
        return text != null && text.isText() && codec != null ? Optional.of(new Named(text, codec)) : Optional.empty();
    }
}
