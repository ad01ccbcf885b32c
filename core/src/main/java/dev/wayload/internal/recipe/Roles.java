package dev.wayload.internal.recipe;

import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TableSchema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// What a table's columns mean for traces, by their names. A table may give any of them, or none.
///
/// @param id tells one trace from another
/// @param speed in any unit
/// @param heading in degrees from north, clockwise
public record Roles(
        @Nullable String id,
        @Nullable String time,
        @Nullable Position position,
        @Nullable String speed,
        @Nullable String heading) {
    static final List<String> KEYS = List.of("id", "time", "lon", "lat", "speed", "heading");
    public static final Roles NONE = new Roles(null, null, null, null, null);

    /// The columns that hold degrees.
    public record Position(String lon, String lat) {}

    public boolean anyGiven() {
        return !equals(NONE);
    }

    static Roles parse(YamlNode node) {
        node.allowOnly(KEYS);
        boolean placed = node.optional("lon") != null || node.optional("lat") != null;
        Position position = placed
                ? new Position(node.required("lon").text(), node.required("lat").text())
                : null;
        return new Roles(
                column(node, "id"), column(node, "time"), position, column(node, "speed"), column(node, "heading"));
    }

    private static @Nullable String column(YamlNode node, String role) {
        YamlNode column = node.optional(role);
        return column == null ? null : column.text();
    }

    /// Steps use the roles and add columns that have one, so these are checked last.
    static void check(YamlNode node, TableSchema stored) {
        for (YamlNode role : node.entries().values()) {
            if (!stored.names().contains(role.text())) throw role.unknown("stored column", role.text(), stored.names());
            TableSchema.Field field = stored.field(role.text());
            switch (role.key()) {
                case "id" -> {}
                case "time" -> requireTime(role, field);
                case "lon", "lat" -> requireDegrees(role, field);
                default -> {
                    if (!field.type().isNumber())
                        throw role.error("This needs a number, and " + field.name() + " is " + field.type() + ".");
                }
            }
        }
    }

    static void requireTime(YamlNode place, TableSchema.Field field) {
        if (field.type().kind() != ColumnType.Kind.TIMESTAMP)
            throw place.error("This needs a timestamp, and " + field.name() + " is " + field.type() + ".");
    }

    static void requireDegrees(YamlNode place, TableSchema.Field field) {
        if (!field.type().hasFraction()) {
            throw place.error("A point needs degrees in a float or decimal column, and " + field.name() + " is "
                    + field.type() + ".");
        }
    }
}
