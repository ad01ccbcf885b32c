package dev.wayload.internal.format;

import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/// Why some of a run of rows cannot be loaded, for decoders that work a column at a time. A row's first problem counts.
public final class RowProblems {
    private final SortedMap<Integer, String> problems = new TreeMap<>();

    public void add(int row, String problem) {
        problems.putIfAbsent(row, problem);
    }

    /// Notes the rows in `[from, to)` in which a required column is NULL.
    public void addLacking(CellParser parser, int from, int to) {
        if (!parser.recipe().required()) return;
        for (int row = from; row < to; row++) if (parser.cells().mark(row) == 0) add(row, parser.lacking());
    }

    public boolean isEmpty() {
        return problems.isEmpty();
    }

    public @Nullable String of(int row) {
        return problems.isEmpty() ? null : problems.get(row);
    }

    /// In the order of the rows.
    public SortedMap<Integer, String> all() {
        return problems;
    }

    public void clear() {
        problems.clear();
    }
}
