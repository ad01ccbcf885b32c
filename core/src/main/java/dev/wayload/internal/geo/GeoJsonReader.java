package dev.wayload.internal.geo;

import dev.wayload.UsageException;
import dev.wayload.internal.work.Failures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;

/// Reads the polygons of a GeoJSON file. A mistake is reported with its JSON Pointer.
public final class GeoJsonReader {
    private final boolean refusesFaults;
    private final List<Feature> features = new ArrayList<>();

    /// @param value a part of a [GeoJsonTree]
    private record Node(@Nullable Object value, String pointer) {
        Node member(String name) {
            return new Node(value instanceof Map<?, ?> members ? members.get(name) : null, pointer + "/" + name);
        }

        List<?> values() throws BadShapesException {
            if (value instanceof List<?> values) return values;
            throw wrong(value instanceof Coordinate ? "expected an array of arrays" : "expected an array");
        }

        Node item(int index) throws BadShapesException {
            return new Node(values().get(index), pointer + "/" + index);
        }

        List<Node> items() throws BadShapesException {
            List<Node> items = new ArrayList<>();
            for (int index = 0; index < values().size(); index++) items.add(item(index));
            return items;
        }

        BadShapesException wrong(String problem) {
            return new BadShapesException((pointer.isEmpty() ? "" : "at " + pointer + ", ") + problem);
        }
    }

    private GeoJsonReader(byte[] json, boolean refusesFaults) throws BadShapesException {
        this.refusesFaults = refusesFaults;
        collect(new Node(GeoJsonTree.parse(json), ""));
    }

    /// In the file's order. A geometry that stands alone is a feature without properties.
    public static List<Feature> features(byte[] json) throws BadShapesException {
        return new GeoJsonReader(json, false).features;
    }

    /// The polygons of an area: at least one, and all valid. They may overlap.
    public static List<Polygon> polygons(Path file) {
        try {
            List<Polygon> polygons = new ArrayList<>();
            for (Feature feature : new GeoJsonReader(read(file), true).features) polygons.addAll(feature.polygons());
            if (polygons.isEmpty()) throw new BadShapesException("it has no polygon");
            return polygons;
        } catch (BadShapesException e) {
            throw new UsageException("Cannot read an area from " + file + ": " + e.getMessage()
                    + " An area is WEST,SOUTH,EAST,NORTH, or a GeoJSON file of Polygons and MultiPolygons.");
        }
    }

    private static byte[] read(Path file) throws BadShapesException {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new BadShapesException(Failures.reason(e));
        }
    }

    private void collect(Node node) throws BadShapesException {
        Object type = node.member("type").value;
        if ("FeatureCollection".equals(type)) {
            for (Node feature : node.member("features").items()) collect(feature);
            return;
        }
        List<Polygon> polygons = new ArrayList<>();
        if (!"Feature".equals(type)) addGeometry(node, polygons);
        else if (node.member("geometry").value != null) addGeometry(node.member("geometry"), polygons);
        features.add(new Feature("feature " + (features.size() + 1), properties(node), polygons));
    }

    /// A feature's own `id` counts as a property, unless it has one of that name.
    private static Map<String, @Nullable String> properties(Node feature) {
        Map<String, @Nullable String> properties = new LinkedHashMap<>();
        if (feature.member("id").value instanceof String id) properties.put("id", id);
        if (feature.member("properties").value instanceof Map<?, ?> given) {
            for (Map.Entry<?, ?> property : given.entrySet())
                properties.put((String) property.getKey(), (String) property.getValue());
        }
        return properties;
    }

    private void addGeometry(Node node, List<Polygon> polygons) throws BadShapesException {
        String type = node.member("type").value instanceof String word ? word : "";
        switch (type) {
            case "GeometryCollection" -> {
                for (Node part : node.member("geometries").items()) addGeometry(part, polygons);
            }
            case "MultiPolygon" -> {
                for (Node part : node.member("coordinates").items()) addPolygon(part, polygons);
            }
            case "Polygon" -> addPolygon(node.member("coordinates"), polygons);
            default ->
                throw node.wrong(type.isEmpty() ? "expected an object with a \"type\"" : "a " + type + " is no area");
        }
    }

    private void addPolygon(Node node, List<Polygon> polygons) throws BadShapesException {
        List<LinearRing> rings = new ArrayList<>();
        for (Node ring : node.items()) rings.add(ring(ring));
        if (rings.isEmpty()) return;
        Polygon polygon = Polygons.of(rings);
        String fault = refusesFaults ? Polygons.fault(polygon) : null;
        if (fault != null) throw node.wrong("the polygon has no clear inside (" + fault + ")");
        polygons.add(polygon);
    }

    private static LinearRing ring(Node node) throws BadShapesException {
        List<?> positions = node.values();
        Coordinate[] corners = new Coordinate[positions.size()];
        for (int index = 0; index < corners.length; index++) {
            if (!(positions.get(index) instanceof Coordinate corner))
                throw node.item(index).wrong("expected a position, [longitude, latitude]");
            if (!Region.isOnEarth(corner.x, corner.y))
                throw node.item(index).wrong("[" + corner.x + "," + corner.y + "]" + Polygons.OFF_THE_EARTH);
            corners[index] = corner;
        }
        if (!Polygons.formRing(corners)) throw node.wrong(Polygons.RING_RULE);
        return Region.SHAPES.createLinearRing(corners);
    }
}
