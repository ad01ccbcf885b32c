package dev.wayload.internal.recipe;

import java.util.List;
import java.util.Map;

/// How zones in CSV are read: as a table of text, with the polygon in its first column and properties in the others.
public final class WktTable {
    /// What portals, GDAL and PostGIS call the field with the polygon. The first that has a value counts.
    public static final List<String> POLYGON_FIELDS =
            List.of("wkt", "the_geom", "geometry", "geom", "geometry_wkt", "wkt_geom", "st_astext", "shape", "polygon");

    private WktTable() {}

    public static TableRecipe taking(List<String> properties) {
        StringBuilder yaml = new StringBuilder("{name: zones, tables: {zones: {files: '*', format: csv, columns: {");
        yaml.append("polygon: {type: string, from: " + POLYGON_FIELDS + "}");
        for (int i = 0; i < properties.size(); i++) {
            String pointer = properties.get(i).replace("~", "~0").replace("/", "~1");
            yaml.append(", property_" + (i + 1) + ": {type: string, from: '" + pointer.replace("'", "''") + "'}");
        }
        return new RecipeParser("the table of zones", yaml + "}}}}")
                .resolve(Map.of(), Map.of())
                .tables()
                .getFirst();
    }
}
