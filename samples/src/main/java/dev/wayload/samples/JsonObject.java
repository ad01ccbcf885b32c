package dev.wayload.samples;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Just enough JSON output for the samples, so that they share no code with any parser that they test.
///
/// A value is null, a number, a boolean, a string without control characters, a list or another object.
final class JsonObject {
    private static final String INDENT = "  ";

    private record Field(String key, @Nullable Object value) {}

    private final List<Field> fields = new ArrayList<>();

    JsonObject put(String key, @Nullable Object value) {
        fields.add(new Field(key, value));
        return this;
    }

    void sortKeys() {
        fields.sort(Comparator.comparing(Field::key));
    }

    String toLine() {
        var out = new StringBuilder();
        append(out, null);
        return out.toString();
    }

    /// Puts each field on a line that starts with `margin` and an indent. Lists stay on one line, so a loader that
    /// keeps one as JSON text gets the same text from both forms.
    String toIndentedLines(String margin) {
        var out = new StringBuilder(margin);
        append(out, "\n" + margin);
        return out.toString();
    }

    /// `lineBreak` is what precedes this object's closing brace, or null to stay on one line.
    private void append(StringBuilder out, @Nullable String lineBreak) {
        String fieldBreak = lineBreak == null ? null : lineBreak + INDENT;
        out.append('{');
        for (int i = 0; i < fields.size(); i++) {
            out.append(i == 0 ? "" : ",").append(fieldBreak == null ? "" : fieldBreak);
            out.append('"').append(fields.get(i).key()).append(fieldBreak == null ? "\":" : "\": ");
            appendValue(out, fields.get(i).value(), fieldBreak);
        }
        out.append(lineBreak == null ? "" : lineBreak).append('}');
    }

    private static void appendValue(StringBuilder out, @Nullable Object value, @Nullable String lineBreak) {
        switch (value) {
            case String text ->
                out.append('"')
                        .append(text.replace("\\", "\\\\").replace("\"", "\\\""))
                        .append('"');
            case JsonObject object -> object.append(out, lineBreak);
            case List<?> items -> {
                out.append('[');
                for (int i = 0; i < items.size(); i++) {
                    appendValue(out.append(i == 0 ? "" : ","), items.get(i), null);
                }
                out.append(']');
            }
            case null, default -> out.append(value);
        }
    }
}
