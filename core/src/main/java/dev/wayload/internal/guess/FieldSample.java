package dev.wayload.internal.guess;

import dev.wayload.internal.batch.ColumnType;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/// What was seen of one field.
final class FieldSample {
    /// The keys that lead to it: from the record, or for an enclosing field from the top of the document.
    final List<String> path;
    /// Whether it belongs to an object around the records.
    final boolean enclosing;
    /// Each text that is not blank, once.
    final Set<String> values = new LinkedHashSet<>();
    /// The types that Parquet files give it.
    final Set<ColumnType> declared = new LinkedHashSet<>();

    int count;
    /// Whether it held an object or an array.
    boolean nested;
    /// Whether it held a value other than a JSON string.
    boolean unquoted;

    FieldSample(List<String> path, boolean enclosing) {
        this.path = path;
        this.enclosing = enclosing;
    }

    static FieldSample named(String name) {
        return new FieldSample(List.of(name), false);
    }

    String name() {
        return path.getLast();
    }

    void add(String text, boolean quoted) {
        if (text.isBlank()) return;
        values.add(text);
        count++;
        unquoted |= !quoted;
    }

    FieldSample absorb(FieldSample other) {
        values.addAll(other.values);
        declared.addAll(other.declared);
        count += other.count;
        nested |= other.nested;
        unquoted |= other.unquoted;
        return this;
    }
}
