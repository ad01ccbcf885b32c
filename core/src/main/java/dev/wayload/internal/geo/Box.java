package dev.wayload.internal.geo;

import dev.wayload.UsageException;
import java.math.BigDecimal;
import java.util.List;
import org.locationtech.jts.geom.Envelope;

/// Bounds in degrees, with the digits that the user gave. It crosses the antimeridian if `west` exceeds `east`.
public record Box(BigDecimal west, BigDecimal south, BigDecimal east, BigDecimal north) {
    static final int MAX_LON = 180;
    static final int MAX_LAT = 90;

    private static final String NUMBER = "[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?";

    public static Box parse(String text) {
        List<String> parts = List.of(text.strip().split("\\s*,\\s*", -1));
        if (parts.size() != 4 || !parts.stream().allMatch(part -> part.matches(NUMBER)))
            throw wrong(text, "expected four numbers, or the name of a GeoJSON file");
        List<BigDecimal> edges = parts.stream().map(BigDecimal::new).toList();
        for (int edge = 0; edge < edges.size(); edge++) {
            boolean isLon = edge % 2 == 0;
            int limit = isLon ? MAX_LON : MAX_LAT;
            if (edges.get(edge).abs().compareTo(BigDecimal.valueOf(limit)) <= 0) continue;
            throw wrong(
                    text,
                    "%s is no %s, which goes from -%s to %s"
                            .formatted(parts.get(edge), isLon ? "longitude" : "latitude", limit, limit));
        }
        Box box = new Box(edges.get(0), edges.get(1), edges.get(2), edges.get(3));
        if (box.south.compareTo(box.north) > 0) throw wrong(text, "south is greater than north");
        return box;
    }

    static Box of(Envelope bounds) {
        return new Box(
                BigDecimal.valueOf(bounds.getMinX()),
                BigDecimal.valueOf(bounds.getMinY()),
                BigDecimal.valueOf(bounds.getMaxX()),
                BigDecimal.valueOf(bounds.getMaxY()));
    }

    /// Itself, or its parts on either side of the antimeridian.
    List<Box> sides() {
        if (west.compareTo(east) <= 0) return List.of(this);
        BigDecimal antimeridian = BigDecimal.valueOf(MAX_LON);
        return List.of(new Box(west, south, antimeridian, north), new Box(antimeridian.negate(), south, east, north));
    }

    /// For one of the [#sides].
    Envelope envelope() {
        return new Envelope(west.doubleValue(), east.doubleValue(), south.doubleValue(), north.doubleValue());
    }

    private static UsageException wrong(String text, String problem) {
        return new UsageException("Cannot take '" + text + "' for an area: " + problem
                + ". A box is WEST,SOUTH,EAST,NORTH, longitude first, as in 11.36,48.06,11.72,48.25.");
    }
}
