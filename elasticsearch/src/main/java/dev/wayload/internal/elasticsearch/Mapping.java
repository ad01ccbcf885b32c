package dev.wayload.internal.elasticsearch;

import dev.wayload.UsageException;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.recipe.ElasticsearchOptions;
import dev.wayload.internal.recipe.RowKey;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// The fields of a table's indices.
final class Mapping {
    /// Lucene refuses a term over 32,766 bytes, and a character may take four.
    static final int MAX_KEYWORD_CHARS = 8191;

    /// A double keeps any decimal of so many digits.
    static final int DOUBLE_DIGITS = 15;

    static final String UNSIGNED_LONG = "unsigned_long";

    private static final Set<String> RESERVED = Set.of(
            "_id",
            "_index",
            "_source",
            "_routing",
            "_version",
            "_seq_no",
            "_primary_term",
            "_ignored",
            "_field_names",
            "_doc_count",
            "_nested_path",
            "_tier",
            "_type");

    private final Map<String, ObjectNode> fields = new LinkedHashMap<>();

    /// @param uint64Type a build without the module for `unsigned_long` needs another
    Mapping(Table table, String uint64Type) {
        for (TableSchema.Field column : table.schema().fields()) {
            ObjectNode field = Json.object("type", typeOf(column.type(), uint64Type));
            if (column.type().isText()) field.put("ignore_above", MAX_KEYWORD_CHARS);
            if (needsNanos(column.type())) field.put("ignore_malformed", true);
            if (column.type().wallClock()) field.putObject("meta").put("clock", "wall");
            boolean isDigest = table.keys() != null && column.name().equals(RowKey.DIGEST_COLUMN);
            if (isDigest || table.options().unindexed().contains(column.name())) field.put("index", false);
            fields.put(column.name(), field);
        }
        for (ElasticsearchOptions.Point point : table.options().points())
            fields.put(point.name(), Json.object("type", "geo_point"));
        for (String name : fields.keySet()) requireUsable(table, name);
    }

    /// The server reads `a.b` as the field `b` of an object `a`.
    private void requireUsable(Table table, String name) {
        boolean usable = !RESERVED.contains(name)
                && Stream.of(name.split("\\.", -1)).noneMatch(String::isBlank)
                && fields.keySet().stream().noneMatch(other -> name.startsWith(other + "."));
        if (usable) return;
        throw new UsageException("The server cannot have a field called '" + name + "' in " + table.name()
                + "; give that column another name, with from:.");
    }

    private static String typeOf(ColumnType type, String uint64Type) {
        return switch (type.kind()) {
            case BOOL -> "boolean";
            case INT8 -> "byte";
            case INT16, UINT8 -> "short";
            case INT32, UINT16 -> "integer";
            case INT64, UINT32 -> "long";
            case UINT64 -> uint64Type;
            case FLOAT32 -> "float";
            case FLOAT64, DECIMAL -> "double";
            case STRING, JSON, GEOMETRY -> "keyword";
            case DATE, TIMESTAMP -> needsNanos(type) ? "date_nanos" : "date";
        };
    }

    private static boolean needsNanos(ColumnType type) {
        return type.kind() == Kind.TIMESTAMP && type.scale() > 3;
    }

    /// Whether a value lies outside the years 1970 to 2262 of `date_nanos`, and is so kept only in the source.
    static boolean isOutOfRange(ColumnType type, long held) {
        return needsNanos(type) && (held < 0 || held > Long.MAX_VALUE / 1000);
    }

    int size() {
        return fields.size();
    }

    ObjectNode properties() {
        return Json.object().setAll(fields);
    }

    /// The fields that an index with these mappings lacks.
    ObjectNode missingFrom(JsonNode mappings) {
        ObjectNode missing = Json.object();
        fields.forEach((name, field) -> {
            if (find(mappings, name).isMissingNode()) missing.set(name, field);
        });
        return missing;
    }

    /// The first field that has another type there, in a few words; null if there is none.
    @Nullable
    String mismatchWith(JsonNode mappings) {
        for (Map.Entry<String, ObjectNode> field : fields.entrySet()) {
            JsonNode existing = find(mappings, field.getKey());
            String found = existing.path("type").asString("object");
            String wanted = field.getValue().path("type").asString();
            if (!existing.isMissingNode() && !found.equals(wanted))
                return "maps " + field.getKey() + " as " + found + " where the recipe needs " + wanted;
        }
        return null;
    }

    private static JsonNode find(JsonNode mappings, String name) {
        JsonNode field = mappings;
        for (String part : name.split("\\.", -1))
            field = field.path("properties").path(part);
        return field;
    }
}
