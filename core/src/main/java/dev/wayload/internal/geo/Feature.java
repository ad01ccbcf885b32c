package dev.wayload.internal.geo;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Polygon;

/// An area in degrees, as a file has it. Its polygons may overlap, and need not be valid.
///
/// @param place where the file has it, as in `feature 3`
/// @param properties as text; null where it has no value
public record Feature(String place, Map<String, @Nullable String> properties, List<Polygon> polygons) {}
