package dev.wayload.internal.guess;

import static java.util.stream.Collectors.joining;

import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.guess.NameParts.Part;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// One table of a guessed recipe.
///
/// @param columns the captures, then the fields
/// @param decimal the decimal mark, if the recipe states it
record TableGuess(
        String name,
        TableSample sample,
        FilesGuess files,
        List<ColumnGuess> columns,
        @Nullable String decimal) {
    private static final int MAX_NAME_CHARS = 56;

    /// @param others the files that belong to other tables, or to none
    static TableGuess of(TableSample sample, List<FilePath> others, UniqueNames tableNames) {
        UniqueNames names = new UniqueNames(TableSchema.INPUT_COLUMN);
        TypeGuesser types = new TypeGuesser(sample);
        // The record's own fields have the first claim to their names.
        List<ColumnGuess> fields = sample.fields().stream()
                .sorted(Comparator.comparing(field -> field.enclosing))
                .map(field -> ColumnGuess.of(field, types.guess(field), sample, names))
                .toList();
        FilesGuess files = FilesGuess.of(sample.paths, others, names);
        List<ColumnGuess> columns =
                Stream.concat(files.captures().stream(), fields.stream()).toList();
        return new TableGuess(
                tableNames.claim(name(sample)),
                sample,
                files,
                columns,
                types.marks().stated());
    }

    /// The words that the files' names share; else the key of the records; else the files' folder.
    private static String name(TableSample sample) {
        String shared = NameParts.of(sample.paths.stream().map(FilePath::stem).toList()).stream()
                .filter(Part::isFixed)
                .map(part -> part.texts().getFirst())
                .collect(joining("_"));
        String key = sample.records.isEmpty() ? "" : sample.records.getLast();
        return Stream.of(shared, key, FilesGuess.sharedParent(sample.paths))
                .map(TableGuess::plain)
                .filter(name -> name.length() > 1)
                .findFirst()
                .orElse("records");
    }

    private static String plain(String text) {
        String name = Normalizer.normalize(text, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "_")
                .replaceAll("^[^a-z]+|_$", "");
        return name.substring(0, Math.min(name.length(), MAX_NAME_CHARS));
    }

    /// A day in the path is a safe partition: it never splits a file.
    Optional<ColumnGuess> partition() {
        return files.captures().stream()
                .filter(column -> column.guess().is(Kind.DATE))
                .findFirst();
    }

    /// The time of a poll, or else the record's first timestamp or date.
    Optional<ColumnGuess> time() {
        return columns.stream()
                .filter(column -> column.isTime() && !partition().equals(Optional.of(column)))
                .min(Comparator.comparing(column -> column.guess().is(Kind.DATE)));
    }

    /// Where the records come from, what they are about, then their time: so neighbours are alike, and compress well.
    List<String> sort() {
        Optional<ColumnGuess> subject = columns.stream()
                .filter(column -> !column.captured()
                        && !column.guess().is(Kind.JSON)
                        && new NameHints(column.field().name()).isSubject()
                        && column.field().values.size() < column.field().count)
                .findFirst();
        Stream<ColumnGuess> places = files.captures().stream().filter(column -> !column.isTime());
        return Stream.concat(places, Stream.concat(subject.stream(), time().stream()))
                .map(ColumnGuess::name)
                .toList();
    }
}
