package dev.wayload.internal.page;

import dev.wayload.internal.lake.FormulaGuard;
import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/// A page as JSON that is safe inside a `script` element. Keys are the names of the records' components.
final class PageJson {
    private final JsonGenerator json;

    private PageJson(JsonGenerator json) {
        this.json = json;
    }

    static String of(Page page) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(ObjectWriteContext.empty(), text)) {
            new PageJson(json).page(page);
        }
        // Only a `<` can end the element or open a comment, and JSON has it only in strings.
        return text.toString().replace("<", "\\u003c");
    }

    private void page(Page page) {
        json.writeStartObject().writeStringProperty("title", page.title()).writeName("facts");
        texts(page.facts());
        json.writeObjectPropertyStart("csvGuard")
                .writeStringProperty("formula", FormulaGuard.FORMULA)
                .writeStringProperty("number", FormulaGuard.NUMBER)
                .writeEndObject();
        json.writeArrayPropertyStart("sections");
        for (Page.Section section : page.sections()) {
            json.writeStartObject()
                    .writeStringProperty("title", section.title())
                    .writeStringProperty("note", section.note())
                    .writeArrayPropertyStart("figures");
            section.figures().forEach(this::figure);
            json.writeEndArray().writeEndObject();
        }
        json.writeEndArray().writeEndObject();
    }

    private void figure(Figure figure) {
        json.writeStartObject()
                .writeStringProperty("id", figure.id())
                .writeStringProperty("title", figure.title())
                .writeStringProperty("note", figure.note())
                .writeStringProperty("kind", figure.kind().word())
                .writeStringProperty("unit", figure.unit())
                .writeStringProperty("sql", figure.sql())
                .writeStringProperty("problem", figure.problem());
        json.writeArrayPropertyStart("columns");
        figure.columns().forEach(this::heading);
        json.writeEndArray().writeArrayPropertyStart("rows");
        figure.rows().forEach(this::texts);
        json.writeEndArray().writeArrayPropertyStart("gaps");
        figure.gaps().forEach(this::days);
        json.writeEndArray().writeName("focus");
        Figure.Days focus = figure.focus();
        if (focus == null) json.writeNull();
        else days(focus);
        json.writeEndObject();
    }

    private void heading(Figure.Heading heading) {
        json.writeStartObject()
                .writeStringProperty("name", heading.name())
                .writeStringProperty("scale", heading.scale().name().toLowerCase(Locale.ROOT))
                .writeEndObject();
    }

    private void days(Figure.Days days) {
        json.writeStartObject()
                .writeStringProperty("first", days.first().toString())
                .writeStringProperty("last", days.last().toString())
                .writeEndObject();
    }

    private void texts(List<? extends @Nullable String> texts) {
        json.writeStartArray();
        for (String text : texts) json.writeString(text);
        json.writeEndArray();
    }
}
