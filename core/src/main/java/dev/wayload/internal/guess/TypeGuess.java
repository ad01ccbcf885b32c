package dev.wayload.internal.guess;

import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A column's type with how it is written, and what the user should know about the choice.
///
/// @param doubtful whether the remark asks for a decision
record TypeGuess(ColumnType type, @Nullable String format, String remark, boolean doubtful) {
    static final TypeGuess TEXT = of(Kind.STRING);

    static TypeGuess of(Kind kind) {
        return of(ColumnType.of(kind), null);
    }

    static TypeGuess of(ColumnType type, @Nullable String format) {
        return new TypeGuess(type, format, "", false);
    }

    /// With the precision that a recipe gives a timestamp of this format unasked.
    static TypeGuess timestamp(boolean wallClock, @Nullable String format) {
        return of(new ColumnType(Kind.TIMESTAMP, 0, "epoch_millis".equals(format) ? 3 : 6, wallClock), format);
    }

    TypeGuess remarking(String text) {
        return new TypeGuess(type, format, text, false);
    }

    TypeGuess doubting(String text) {
        return new TypeGuess(type, format, text, true);
    }

    boolean is(Kind kind) {
        return type.kind() == kind;
    }

    /// The column's keys in a recipe, such as `type: date`.
    List<String> options() {
        List<String> options = new ArrayList<>(List.of("type: " + Yaml.scalar(type.toString())));
        if (format != null) options.add("format: " + Yaml.scalar(format));
        if (type.wallClock()) options.add("wall_clock: true");
        return options;
    }

    /// As it would stand in a recipe.
    String written() {
        return "{" + String.join(", ", options()) + "}";
    }
}
