package dev.wayload.internal.guess;

import dev.wayload.internal.format.FieldMatch;
import dev.wayload.internal.recipe.Format;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// The fields of one or more files that a table could read in one way.
final class TableSample {
    final Format format;
    /// The keys that lead to JSON's records.
    final List<String> records;

    final CsvDialect dialect;
    final List<FilePath> paths = new ArrayList<>();
    /// Sampled lines of CSV that a run would reject for their shape.
    int misshapenLines;

    /// By what the spellings of a field share.
    private final Map<String, FieldSample> fields = new LinkedHashMap<>();

    TableSample(Format format, List<String> records, CsvDialect dialect) {
        this.format = format;
        this.records = records;
        this.dialect = dialect;
    }

    /// Adds a field of one file. Names that only just differ within a file stay apart.
    void add(FieldSample field) {
        String exact = (field.enclosing ? "around:" : "") + String.join("/", field.path);
        String folded = format == Format.JSON ? exact : FieldMatch.fold(exact);
        fields.put(fields.containsKey(folded) ? " " + field.path + exact : folded, field);
    }

    List<FieldSample> fields() {
        return List.copyOf(fields.values());
    }

    /// All that a recipe must say alike for the files of one table.
    Object reading() {
        return dialect.byPosition() ? List.of(dialect, fields.size()) : List.of(format, records, dialect.skip());
    }

    /// Whether both are read alike, and have most of their fields in common.
    boolean resembles(TableSample other) {
        long shared = fields.keySet().stream().filter(other.fields::containsKey).count();
        return reading().equals(other.reading()) && 2 * shared > fields.size() + other.fields.size() - shared;
    }

    void absorb(TableSample other) {
        other.fields.forEach((key, field) -> fields.merge(key, field, FieldSample::absorb));
        paths.addAll(other.paths);
        misshapenLines += other.misshapenLines;
    }
}
