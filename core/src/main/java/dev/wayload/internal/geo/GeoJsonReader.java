package dev.wayload.internal.geo;

import dev.wayload.UsageException;
import dev.wayload.internal.work.Failures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.valid.IsValidOp;
import org.locationtech.jts.operation.valid.TopologyValidationError;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// Reads the polygons of a GeoJSON file. A mistake is reported with its JSON Pointer.
public final class GeoJsonReader {
    private static final int MIN_RING_POSITIONS = 4;

    private final Path file;
    private final List<Polygon> polygons = new ArrayList<>();

    private record Node(JsonNode json, String pointer) {
        Node member(String name) {
            return new Node(json.path(name), pointer + "/" + name);
        }
    }

    private GeoJsonReader(Path file) {
        this.file = file;
    }

    /// At least one. They may overlap.
    public static List<Polygon> polygons(Path file) {
        GeoJsonReader reader = new GeoJsonReader(file);
        reader.collect(new Node(reader.parse(), ""));
        if (reader.polygons.isEmpty()) throw reader.wrong("it has no polygon");
        return reader.polygons;
    }

    private JsonNode parse() {
        try {
            return new JsonMapper().readTree(Files.readAllBytes(file));
        } catch (IOException e) {
            throw wrong(Failures.reason(e));
        } catch (JacksonException e) {
            TokenStreamLocation place = e.getLocation();
            throw wrong("it is not JSON" + (place == null ? "" : " at line " + place.getLineNr()) + ": "
                    + e.getOriginalMessage().replaceFirst("(?s) \\(start marker.*", ""));
        }
    }

    private void collect(Node node) {
        String type = node.json.path("type").asString("");
        switch (type) {
            case "FeatureCollection" -> items(node.member("features")).forEach(this::collect);
            case "GeometryCollection" -> items(node.member("geometries")).forEach(this::collect);
            case "Feature" -> {
                if (!node.member("geometry").json.isNull()) collect(node.member("geometry"));
            }
            case "MultiPolygon" -> items(node.member("coordinates")).forEach(this::addPolygon);
            case "Polygon" -> addPolygon(node.member("coordinates"));
            default ->
                throw wrong(node, type.isEmpty() ? "expected an object with a \"type\"" : "a " + type + " is no area");
        }
    }

    private void addPolygon(Node node) {
        List<LinearRing> rings = items(node).stream().map(this::ring).toList();
        if (rings.isEmpty()) return;
        Polygon polygon = Region.SHAPES.createPolygon(
                rings.getFirst(), rings.stream().skip(1).toArray(LinearRing[]::new));
        IsValidOp validity = new IsValidOp(polygon);
        validity.setSelfTouchingRingFormingHoleValid(true); // as Shapefiles have it
        TopologyValidationError error = validity.getValidationError();
        if (error != null) {
            Coordinate near = error.getCoordinate();
            throw wrong(
                    node,
                    "the polygon has no clear inside (" + error.getMessage() + " near " + near.x + "," + near.y + ")");
        }
        polygons.add(polygon);
    }

    private LinearRing ring(Node node) {
        Coordinate[] corners = items(node).stream().map(this::position).toArray(Coordinate[]::new);
        if (corners.length < MIN_RING_POSITIONS || !corners[0].equals2D(corners[corners.length - 1]))
            throw wrong(node, "a ring has at least four positions, and ends with its first");
        return Region.SHAPES.createLinearRing(corners);
    }

    private Coordinate position(Node node) {
        JsonNode lon = node.json.path(0);
        JsonNode lat = node.json.path(1);
        if (!lon.isNumber() || !lat.isNumber()) throw wrong(node, "expected a position, [longitude, latitude]");
        Coordinate position = new Coordinate(lon.asDouble(Double.NaN), lat.asDouble(Double.NaN));
        if (!Region.isOnEarth(position.x, position.y))
            throw wrong(node, node.json + " is not on the earth. Are the two swapped, or not in degrees?");
        return position;
    }

    private List<Node> items(Node node) {
        if (!node.json.isArray()) throw wrong(node, "expected an array");
        return IntStream.range(0, node.json.size())
                .mapToObj(index -> new Node(node.json.get(index), node.pointer + "/" + index))
                .toList();
    }

    private UsageException wrong(Node node, String problem) {
        return wrong((node.pointer.isEmpty() ? "" : "at " + node.pointer + ", ") + problem);
    }

    private UsageException wrong(String problem) {
        return new UsageException(
                "Cannot read an area from " + file + ": " + problem + (problem.endsWith("?") ? "" : ".")
                        + " An area is WEST,SOUTH,EAST,NORTH, or a GeoJSON file of Polygons and MultiPolygons.");
    }
}
