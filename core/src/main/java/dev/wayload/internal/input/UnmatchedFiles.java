package dev.wayload.internal.input;

import java.util.ArrayList;
import java.util.List;

/// Counts the files that fill no table, and keeps the first few names.

public final class UnmatchedFiles {
    private static final int EXAMPLES = 10;

    private final List<String> examples = new ArrayList<>();
    private long count;

    public void add(String name) {
        count++;
        if (examples.size() < EXAMPLES) examples.add(name);
    }

    public void addAll(UnmatchedFiles others) {
        for (String name : others.examples) add(name);
        count += others.count - others.examples.size();
    }

    public long count() {
        return count;
    }

    public List<String> examples() {
        return List.copyOf(examples);
    }
}
