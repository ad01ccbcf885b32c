package dev.wayload.internal.recipe;

import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TableSchema;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// Where a column's values come from and how they are read.
///
/// @param format how a date or timestamp is written, if not as ISO 8601
/// @param zone the zone of times that are written without an offset
/// @param round whether digits beyond the column's precision may be dropped
/// @param nulls texts that stand for NULL
/// @param maxBytes the longest text that the column can hold
public record ColumnRecipe(
        String name,
        ColumnType type,
        Source source,
        @Nullable String format,
        @Nullable ZoneId zone,
        boolean round,
        List<String> nulls,
        @Nullable Vocabulary vocabulary,
        boolean required,
        int maxBytes) {

    /// The formats that count from 1970, with the digits after the second that each one's unit stands for.
    public static final Map<String, Integer> EPOCH_FORMATS =
            Map.of("epoch_seconds", 0, "epoch_millis", 3, "epoch_micros", 6, "epoch_nanos", 9);

    public sealed interface Source {}

    /// A `{capture}` in the table's `files`.
    public record FromPath(String capture) implements Source {}

    /// A field of a record or of an object around it.
    ///
    /// @param depth how many keys of the table's `records` lead to that object
    /// @param spellings paths of keys below that object; the first that has a value wins
    public record FromField(int depth, List<List<String>> spellings) implements Source {
        /// The spellings as a header would have them.
        public List<String> names() {
            return spellings.stream().map(path -> String.join("/", path)).toList();
        }
    }

    /// The result of a step.
    public record Computed() implements Source {}

    /// The value that a step looks up, in the type of the lookup's key.
    public record LookedUp() implements Source {}

    /// A computed column that takes any value of its type.
    public static ColumnRecipe plain(String name, ColumnType type) {
        return plain(name, type, new Computed());
    }

    static ColumnRecipe plain(String name, ColumnType type, Source source) {
        return new ColumnRecipe(name, type, source, null, null, false, List.of(), null, false, Integer.MAX_VALUE);
    }

    /// Whether a value that does not fit is NULL and no reject. What no key can equal is only a miss; but a time that
    /// does not fit shows a mistake in the recipe, which would make every row a miss.
    public boolean isLenient() {
        return source instanceof LookedUp
                && type.kind() != ColumnType.Kind.DATE
                && type.kind() != ColumnType.Kind.TIMESTAMP;
    }

    /// This column as a step sets it, which is not by the spellings of the files.
    ColumnRecipe computed() {
        return new ColumnRecipe(name, type, new Computed(), null, zone, round, List.of(), null, required, maxBytes);
    }

    ColumnRecipe named(String other) {
        return new ColumnRecipe(other, type, source, format, zone, round, nulls, vocabulary, required, maxBytes);
    }

    /// This column for a source whose times are not text, and so have no format.
    public ColumnRecipe withoutFormat() {
        return new ColumnRecipe(name, type, source, null, zone, round, nulls, vocabulary, required, maxBytes);
    }

    /// Whether its values are written as numbers.
    public boolean isNumeric() {
        return switch (type.kind()) {
            case BOOL, STRING, JSON -> false;
            case DATE, TIMESTAMP -> format != null && EPOCH_FORMATS.containsKey(format);
            default -> true;
        };
    }

    public TableSchema.Field field() {
        return new TableSchema.Field(name, type);
    }

    /// All that decides which value a text becomes.
    List<Object> reading() {
        return List.of(
                type, Optional.ofNullable(format), Optional.ofNullable(zone), nulls, Optional.ofNullable(vocabulary));
    }

    /// Strict, so that 31 February is refused, and in English wherever it runs.
    public static DateTimeFormatter formatter(String pattern) {
        return new DateTimeFormatterBuilder()
                .parseCaseInsensitive()
                .appendPattern(pattern)
                .parseDefaulting(ChronoField.ERA, 1)
                .toFormatter(Locale.ENGLISH)
                .withResolverStyle(ResolverStyle.STRICT);
    }

    ColumnRecipe limitedTo(int bytes) {
        return new ColumnRecipe(name, type, source, format, zone, round, nulls, vocabulary, required, bytes);
    }
}
