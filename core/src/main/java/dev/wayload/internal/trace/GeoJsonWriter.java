package dev.wayload.internal.trace;

import static java.util.stream.Collectors.joining;

import dev.wayload.QueryHandler;
import dev.wayload.internal.recipe.Roles;
import dev.wayload.internal.sql.Sql;
import java.io.Writer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;

/// Writes a FeatureCollection with a Feature on each line. It holds one trace at a time, since a geometry's type is
/// known only at its end.
final class GeoJsonWriter implements QueryHandler {
    /// The ids come after the longitude, the latitude and the time.
    private static final int FIRST_ID = 3;

    private static final List<String> OWN_PROPERTIES = List.of("pings", "first_at", "last_at", "times");

    private final TraceTable table;
    private final Roles.Position position;
    private final JsonGenerator json;
    private List<@Nullable String> ids = List.of();
    private Track track = new Track();

    GeoJsonWriter(TraceTable table, Writer out) {
        this.table = table;
        position = table.requirePosition("GeoJSON");
        json = JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .rootValueSeparator("")
                .build()
                .createGenerator(ObjectWriteContext.empty(), out);
    }

    /// What it needs of each ping.
    String items() {
        return "%s AS _lon, %s AS _lat, epoch_us(%s) AS _micros, %s"
                .formatted(
                        Sql.name(position.lon()),
                        Sql.name(position.lat()),
                        Sql.name(table.time().name()),
                        table.ids().stream().map(Sql::name).collect(joining(", ")));
    }

    @Override
    public Notation notation() {
        return Notation.JSON;
    }

    @Override
    public void columns(List<ResultColumn> columns) {
        json.writeRaw("{\"type\":\"FeatureCollection\",\"features\":[\n");
    }

    @Override
    public boolean row(List<@Nullable String> values) {
        List<@Nullable String> rowIds = values.subList(FIRST_ID, values.size());
        if (track.pings > 0 && !rowIds.equals(ids)) {
            writeFeature();
            json.writeRaw(",\n");
            track = new Track();
        }
        ids = rowIds;
        String micros = values.get(2);
        Instant time = micros == null ? null : Instant.EPOCH.plus(Long.parseLong(micros), ChronoUnit.MICROS);
        track.add(new Track.Fix(degrees(values.get(0)), degrees(values.get(1)), time));
        return true;
    }

    void end() {
        if (track.pings > 0) writeFeature();
        json.writeRaw("\n]}\n").close();
    }

    private static double degrees(@Nullable String number) {
        return number == null ? Double.NaN : Double.parseDouble(number);
    }

    private void writeFeature() {
        json.writeStartObject().writeStringProperty("type", "Feature").writeObjectPropertyStart("properties");
        for (int i = 0; i < ids.size(); i++) {
            String name = table.ids().get(i);
            json.writeName(OWN_PROPERTIES.contains(name) ? "_" + name : name)
                    .writeRawValue(Objects.requireNonNullElse(ids.get(i), "null"));
        }
        json.writeNumberProperty("pings", track.pings)
                .writeStringProperty("first_at", text(track.firstAt))
                .writeStringProperty("last_at", text(track.lastAt))
                .writeName("times");
        writeEachFix(fix -> json.writeString(text(fix.time())));
        json.writeEndObject().writeName("geometry");
        if (track.lines.isEmpty()) json.writeNull();
        else writeGeometry();
        json.writeEndObject();
    }

    private void writeGeometry() {
        Track.Fix first = track.lines.getFirst().getFirst();
        boolean isPoint = track.lines.getFirst().size() == 1;
        json.writeStartObject()
                .writeStringProperty(
                        "type", isPoint ? "Point" : track.lines.size() == 1 ? "LineString" : "MultiLineString")
                .writeName("coordinates");
        if (isPoint) writePosition(first);
        else writeEachFix(this::writePosition);
        json.writeEndObject();
    }

    /// An array for the only line, or an array of them.
    private void writeEachFix(Consumer<Track.Fix> writer) {
        if (track.lines.size() != 1) json.writeStartArray();
        for (List<Track.Fix> line : track.lines) {
            json.writeStartArray();
            line.forEach(writer);
            json.writeEndArray();
        }
        if (track.lines.size() != 1) json.writeEndArray();
    }

    private void writePosition(Track.Fix fix) {
        json.writeStartArray().writeNumber(fix.lon()).writeNumber(fix.lat()).writeEndArray();
    }

    private @Nullable String text(@Nullable Instant time) {
        if (time == null) return null;
        return table.time().type().wallClock() ? time.toString().replace("Z", "") : time.toString();
    }
}
