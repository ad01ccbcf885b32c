package dev.wayload.internal.geo;

import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/// Parses GeoJSON into maps, lists and text, with a [Coordinate] for each position. Nearly all of such a file is
/// positions, for each of which Jackson's own tree would make five objects.
final class GeoJsonTree {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    private GeoJsonTree() {}

    static @Nullable Object parse(byte[] bytes) throws BadShapesException {
        try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), bytes)) {
            Object top = parser.nextToken() == null ? null : value(parser);
            if (parser.nextToken() == null) return top;
            // One feature to a line, as GDAL's GeoJSONSeq has it.
            List<@Nullable Object> features = new ArrayList<>();
            features.add(top);
            do features.add(value(parser));
            while (parser.nextToken() != null);
            return Map.of("type", "FeatureCollection", "features", features);
        } catch (JacksonException e) {
            TokenStreamLocation place = e.getLocation();
            throw new BadShapesException("it is not JSON" + (place == null ? "" : " at line " + place.getLineNr())
                    + ": " + e.getOriginalMessage().replaceFirst("(?s) \\(start marker.*", ""));
        }
    }

    private static @Nullable Object value(JsonParser parser) {
        return switch (parser.currentToken()) {
            case START_OBJECT -> members(parser);
            case START_ARRAY -> parser.nextToken().isNumeric() ? position(parser) : items(parser);
            default -> text(parser);
        };
    }

    private static Map<String, @Nullable Object> members(JsonParser parser) {
        Map<String, @Nullable Object> members = new HashMap<>();
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            boolean properties = parser.nextToken() == JsonToken.START_OBJECT && name.equals("properties");
            members.put(name, properties ? properties(parser) : value(parser));
        }
        return members;
    }

    private static Map<String, @Nullable String> properties(JsonParser parser) {
        Map<String, @Nullable String> properties = new LinkedHashMap<>();
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            parser.nextToken();
            properties.put(name, text(parser));
        }
        return properties;
    }

    /// A number as it is written, and a nested value as JSON. Python writes NaN where a value is missing.
    private static @Nullable String text(JsonParser parser) {
        if (parser.currentToken() == JsonToken.VALUE_NULL || parser.isNaN()) return null;
        if (parser.currentToken().isScalarValue()) return parser.getString();
        StringWriter json = new StringWriter();
        try (JsonGenerator copy = JSON.createGenerator(ObjectWriteContext.empty(), json)) {
            copy.copyCurrentStructure(parser);
        }
        return json.toString();
    }

    /// Takes the rest of an array, from the current token on.
    private static List<@Nullable Object> items(JsonParser parser) {
        List<@Nullable Object> items = new ArrayList<>();
        for (; parser.currentToken() != JsonToken.END_ARRAY; parser.nextToken()) items.add(value(parser));
        return items;
    }

    /// Likewise, from a number on. A height is dropped.
    private static Object position(JsonParser parser) {
        double lon = parser.getDoubleValue();
        if (!parser.nextToken().isNumeric()) return items(parser);
        Coordinate position = new Coordinate(lon, parser.getDoubleValue());
        while (parser.nextToken() != JsonToken.END_ARRAY) parser.skipChildren();
        return position;
    }
}
