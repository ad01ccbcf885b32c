package dev.wayload.internal.recipe;

import dev.wayload.internal.batch.TableSchema;
import java.util.ArrayList;
import java.util.List;

/// A table's `elasticsearch:`, which holds for OpenSearch too.
///
/// @param shards of each index; 0 for the server's default
/// @param unindexed the columns that are searched by scanning their values, which makes loading cheaper
public record ElasticsearchOptions(IndexPattern index, List<Point> points, int shards, List<String> unindexed) {
    public static final int MAX_SHARDS = 1024;

    static final List<String> KEYS = List.of("index", "points", "shards", "indexed");

    /// A `geo_point` field, and the columns that it is made of.
    public record Point(String name, int lon, int lat) {}

    public static ElasticsearchOptions usual(String table) {
        return new ElasticsearchOptions(IndexPattern.single(table), List.of(), 0, List.of());
    }

    static ElasticsearchOptions parse(YamlNode node, TableSchema schema) {
        node.allowOnly(KEYS);
        YamlNode index = node.optional("index");
        YamlNode points = node.optional("points");
        YamlNode shards = node.optional("shards");
        List<String> unindexed = new ArrayList<>(node.optional("indexed") == null ? List.of() : schema.names());
        unindexed.removeAll(node.names("indexed", schema.names()));
        return new ElasticsearchOptions(
                index == null ? IndexPattern.single(schema.name()) : IndexPattern.parse(index, schema),
                points == null ? List.of() : points(points, schema),
                shards == null ? 0 : shards(shards),
                unindexed);
    }

    private static List<Point> points(YamlNode node, TableSchema schema) {
        List<Point> points = new ArrayList<>();
        for (YamlNode point : node.entries().values()) {
            point.requirePlainName(point.key(), "point");
            if (schema.names().contains(point.key())) throw point.error(point.key() + " is a column already.");
            point.allowOnly(List.of("lon", "lat"));
            points.add(new Point(
                    point.key(), coordinate(point.required("lon"), schema), coordinate(point.required("lat"), schema)));
        }
        return points;
    }

    private static int coordinate(YamlNode node, TableSchema schema) {
        if (!schema.names().contains(node.text())) throw node.unknown("column", node.text(), schema.names());
        int column = schema.indexOf(node.text());
        Roles.requireDegrees(node, schema.fields().get(column));
        return column;
    }

    private static int shards(YamlNode node) {
        int shards = node.text().matches("\\d{1,4}") ? Integer.parseInt(node.text()) : 0;
        if (shards >= 1 && shards <= MAX_SHARDS) return shards;
        throw node.error("An index has from 1 to " + MAX_SHARDS + " shards.");
    }
}
