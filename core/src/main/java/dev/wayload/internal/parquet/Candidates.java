package dev.wayload.internal.parquet;

import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.PageStyle;
import dev.wayload.internal.batch.PageStyle.Encoding;
import dev.wayload.internal.layout.CodedColumn;
import java.util.List;
import java.util.stream.Stream;

/// The encodings that are worth a trial for one column.
///
/// @param plainPenalty by how much plain values must beat differences
record Candidates(List<Encoding> encodings, double plainPenalty) {
    /// Plain values leave all the work to zstd, when writing and when reading, and so must be clearly smaller.
    private static final double QUICK_PLAIN_PENALTY = 1.15;

    private static final int MAX_DICTIONARY_BYTES = 16 << 20;

    /// A recipe that names a level has chosen size over speed, and gets all that every reader takes.
    static Candidates of(CodedColumn column, int rows, PageStyle style) {
        if (style.encoding() != Encoding.AUTO && isPossible(style.encoding(), column))
            return new Candidates(List.of(style.encoding()), 1);
        if (style.level() == PageStyle.QUICK || column.entries() <= 1) return quick(column, rows, false);
        return new Candidates(
                Stream.of(Encoding.values())
                        .filter(each -> each != Encoding.AUTO && each.isPortable() && isPossible(each, column))
                        .toList(),
                1);
    }

    /// The one or two that nearly always win, since each trial costs a page.
    static Candidates quick(CodedColumn column, int rows, boolean splitsFloats) {
        ColumnType type = column.type();
        Encoding usual = isPossible(Encoding.DICTIONARY, column) && column.entries() <= rows / 2
                ? Encoding.DICTIONARY
                : Encoding.PLAIN;
        // Places of one byte are hard to beat. With more values, only trying tells.
        if (column.entries() <= 1 << 8 || type.isText() || (type.isFloat() && !splitsFloats))
            return new Candidates(List.of(usual), 1);
        return type.isFloat()
                ? new Candidates(List.of(usual, Encoding.SPLIT), 1)
                : new Candidates(List.of(usual, Encoding.DELTA), QUICK_PLAIN_PENALTY);
    }

    private static boolean isPossible(Encoding encoding, CodedColumn column) {
        boolean listsValues = encoding == Encoding.DICTIONARY || encoding == Encoding.DICTIONARY_BITS;
        return encoding.fits(column.type())
                && (!listsValues || (column.isDistinct() && column.texts().totalBytes() <= MAX_DICTIONARY_BYTES));
    }

    static ValueEncoder encoder(Encoding encoding, CodedColumn column) {
        return switch (encoding) {
            case AUTO, PLAIN -> new PlainEncoder(column);
            case DICTIONARY -> new DictionaryEncoder(column, Byte.SIZE);
            case DICTIONARY_BITS -> new DictionaryEncoder(column, 1);
            case DELTA -> new DeltaEncoder(column, DeltaEncoder.Widths.PAGE);
            case DELTA_BLOCKS -> new DeltaEncoder(column, DeltaEncoder.Widths.BLOCK);
            case DELTA_BITS -> new DeltaEncoder(column, DeltaEncoder.Widths.TIGHT);
            case SPLIT -> new SplitEncoder(column);
        };
    }
}
