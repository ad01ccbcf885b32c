package dev.wayload.internal.parquet;

import static java.util.stream.Collectors.joining;

import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TableSchema;
import java.util.List;

/// Declares a file's geometry columns as GeoParquet 1.1 does, so that GIS tools open them.
public final class GeoParquet {
    private GeoParquet() {}

    /// The columns' names are plain ones, and the default reference system is longitude and latitude.
    public static void declare(List<TableSchema.Field> fields, ParquetWriter writer) {
        List<String> names = fields.stream()
                .filter(field -> field.type().kind() == ColumnType.Kind.GEOMETRY)
                .map(field -> '"' + field.name() + '"')
                .toList();
        if (names.isEmpty()) return;
        String columns = names.stream()
                .map(name -> name + ":{\"encoding\":\"WKB\",\"geometry_types\":[\"Polygon\",\"MultiPolygon\"]}")
                .collect(joining(","));
        writer.metadata(
                "geo",
                "{\"version\":\"1.1.0\",\"primary_column\":" + names.getFirst() + ",\"columns\":{" + columns + "}}");
    }
}
