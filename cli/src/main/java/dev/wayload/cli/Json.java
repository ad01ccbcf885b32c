package dev.wayload.cli;

import dev.wayload.Counts;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;

/// What the commands' JSON output has in common.
final class Json {
    private Json() {}

    static JsonGenerator generator(Writer out) {
        return JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .rootValueSeparator("")
                .build()
                .createGenerator(ObjectWriteContext.empty(), out);
    }

    /// Prints one object on one line.
    static void printObject(PrintWriter out, Consumer<JsonGenerator> properties) {
        try (JsonGenerator json = generator(out)) {
            json.writeStartObject();
            properties.accept(json);
            json.writeEndObject();
        }
        out.println();
    }

    static <T> void writeObjects(JsonGenerator json, String name, List<T> items, Consumer<T> properties) {
        json.writeArrayPropertyStart(name);
        for (T item : items) {
            json.writeStartObject();
            properties.accept(item);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    static void writeStrings(JsonGenerator json, String name, List<String> values) {
        json.writeName(name).writeArray(values.toArray(new String[0]), 0, values.size());
    }

    static void writeCounts(JsonGenerator json, Map<String, Counts> tables) {
        json.writeObjectPropertyStart("tables");
        tables.forEach((table, counts) -> json.writeObjectPropertyStart(table)
                .writeNumberProperty("read", counts.read())
                .writeNumberProperty("loaded", counts.loaded())
                .writeNumberProperty("filtered", counts.filtered())
                .writeNumberProperty("duplicate", counts.duplicate())
                .writeNumberProperty("rejected", counts.rejected())
                .writeEndObject());
        json.writeEndObject();
    }
}
