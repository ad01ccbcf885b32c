package dev.wayload.internal.parquet;

import dev.wayload.internal.batch.PageStyle;
import dev.wayload.internal.batch.PageStyle.Encoding;
import dev.wayload.internal.layout.SortedRows;
import java.io.IOException;
import java.util.List;

/// Picks one sorted column's encoding by trying candidates on some of its pages, and encodes ranges of it.
public final class ColumnEncoder implements AutoCloseable {
    /// One page in so many is tried, if there are more than two candidates.
    private static final int PAGES_PER_TRIAL = 4;

    private static final int MAX_TRIAL_PAGES = 3;

    private final SortedRows.SortedColumn column;
    private final int rows;
    private final int groupRows;
    private final ChunkEncoder chunks;
    private final Encoding encoding;
    private final ValueEncoder values;

    /// For rows that make one row group.
    public ColumnEncoder(SortedRows.SortedColumn column, int rows) throws IOException {
        this(column, rows, PageCodec.QUICK_ZSTD);
    }

    /// Likewise. Only a quick codec keeps to portable encodings.
    public ColumnEncoder(SortedRows.SortedColumn column, int rows, PageCodec codec) throws IOException {
        this(column, rows, rows, codec.style(), Candidates.quick(column.coded(), rows, codec != PageCodec.QUICK_ZSTD));
    }

    /// For a table.
    ///
    /// @param groupStarts where each row group starts, followed by the number of rows
    public ColumnEncoder(SortedRows.SortedColumn column, List<Integer> groupStarts, PageStyle style)
            throws IOException {
        this(
                column,
                groupStarts.getLast(),
                longest(groupStarts),
                style,
                // Floats get no quick trial, so they must repeat within a row group, which has its own dictionary.
                Candidates.of(
                        column.coded(),
                        column.coded().type().isFloat() ? longest(groupStarts) : groupStarts.getLast(),
                        style));
    }

    private ColumnEncoder(SortedRows.SortedColumn column, int rows, int groupRows, PageStyle style, Candidates tried)
            throws IOException {
        this.column = column;
        this.rows = rows;
        this.groupRows = groupRows;
        chunks = new ChunkEncoder(column, rows, style);
        encoding = tried.encodings().size() == 1 ? tried.encodings().getFirst() : smallest(tried);
        values = Candidates.encoder(encoding, column.coded());
    }

    /// Stray rows make many small groups, which must not decide for the large ones.
    private static int longest(List<Integer> starts) {
        int longest = 0;
        for (int group = 1; group < starts.size(); group++)
            longest = Math.max(longest, starts.get(group) - starts.get(group - 1));
        return longest;
    }

    private Encoding smallest(Candidates candidates) throws IOException {
        int pageRows = Math.min(groupRows, chunks.pageRows());
        int pages = Math.clamp(
                rows / pageRows / PAGES_PER_TRIAL, 1, candidates.encodings().size() > 2 ? MAX_TRIAL_PAGES : 1);
        Encoding best = Encoding.PLAIN;
        double leastBytes = Double.POSITIVE_INFINITY;
        for (Encoding candidate : candidates.encodings()) {
            ValueEncoder encoder = Candidates.encoder(candidate, column.coded());
            double bytes = 0;
            for (long page = 0; page < pages; page++)
                bytes += trialBytes(encoder, (int) ((rows - pageRows) * (2 * page + 1) / (2L * pages)), pageRows);
            if (candidate == Encoding.PLAIN) bytes *= candidates.plainPenalty();
            if (bytes >= leastBytes) continue;
            best = candidate;
            leastBytes = bytes;
        }
        return best;
    }

    /// What a page takes, with its share of its row group's dictionary. That has no more entries than the column, nor
    /// than its pages have between them.
    private double trialBytes(ValueEncoder candidate, int from, int pageRows) throws IOException {
        EncodedChunk trial = chunks.encode(candidate, from, from + pageRows);
        EncodedChunk.Page dictionary = trial.dictionary();
        if (dictionary == null) return trial.bytes();
        double entriesPerPage = (double) column.coded().entries() * pageRows / groupRows;
        double share = Math.min(1, entriesPerPage / Math.max(1, chunks.lastDictionaryEntries()));
        return trial.bytes() - dictionary.bytes().length * (1 - share);
    }

    /// The one that was asked for, or else the one that won.
    public Encoding encoding() {
        return encoding;
    }

    public EncodedChunk encode(int from, int to) throws IOException {
        return chunks.encode(values, from, to);
    }

    @Override
    public void close() {
        chunks.close();
    }
}
