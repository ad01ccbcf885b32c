package dev.wayload.internal.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.batch.TableSchema.Field;
import dev.wayload.internal.codec.TraceCodec;
import dev.wayload.internal.recipe.Roles;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/// What the blocks of a packed file hold. The recipe that the file was written under says it.
///
/// @param fields the stored columns but those of the partition
public record BlockShape(List<Field> fields, Roles roles) {
    /// The shape for a table that has the input column.
    public static BlockShape of(TableSchema table, Roles roles) {
        return new BlockShape(
                table.fields().stream()
                        .filter(field -> !table.partition().contains(field.name()))
                        .toList(),
                roles);
    }

    TraceCodec codec() {
        return new TraceCodec(fields, roles);
    }

    /// By their roles, the columns whose least and greatest value stand beside each block.
    SequencedMap<String, Field> bounded() {
        SequencedMap<String, Field> bounded = new LinkedHashMap<>();
        for (String role : List.of("id", "time", "lon", "lat")) {
            for (Field field : fields) if (field.name().equals(columnsByRole().get(role))) bounded.put(role, field);
        }
        return bounded;
    }

    private Map<String, @Nullable String> columnsByRole() {
        Roles.Position position = roles.position();
        Map<String, @Nullable String> columns = new LinkedHashMap<>();
        columns.put("id", roles.id());
        columns.put("time", roles.time());
        columns.put("lon", position == null ? null : position.lon());
        columns.put("lat", position == null ? null : position.lat());
        columns.put("speed", roles.speed());
        columns.put("heading", roles.heading());
        return columns;
    }

    /// As an argument in SQL: a word for each field, then one for each role.
    String toText() {
        StringJoiner words = new StringJoiner(" ");
        for (Field field : fields)
            words.add(String.join(":", field.type().words()) + ":" + URLEncoder.encode(field.name(), UTF_8));
        columnsByRole().forEach((role, name) -> {
            if (name != null) words.add(role + ":" + URLEncoder.encode(name, UTF_8));
        });
        return words.toString();
    }

    static BlockShape parse(String text) {
        List<Field> fields = new ArrayList<>();
        Map<String, String> roles = new HashMap<>();
        for (String word : text.split(" ", -1)) {
            String[] parts = word.split(":", -1);
            String name = URLDecoder.decode(parts[parts.length - 1], UTF_8);
            if (parts.length == 2) roles.put(parts[0], name);
            else fields.add(new Field(name, ColumnType.ofWords(parts, 0)));
        }
        String lon = roles.get("lon");
        Roles.Position position = lon == null ? null : new Roles.Position(lon, requireNonNull(roles.get("lat")));
        return new BlockShape(
                fields,
                new Roles(roles.get("id"), roles.get("time"), position, roles.get("speed"), roles.get("heading")));
    }
}
