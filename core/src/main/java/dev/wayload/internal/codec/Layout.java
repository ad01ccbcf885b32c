package dev.wayload.internal.codec;

import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.recipe.Roles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/// The types of a block's columns, and which column has each role, or -1.
record Layout(List<ColumnType> types, int id, int time, int lon, int lat, int speed, int heading) {
    /// A role is left out if its column is missing, has an unfit type, or has an earlier role.
    static Layout of(List<TableSchema.Field> fields, Roles roles) {
        List<@Nullable String> free = new ArrayList<>();
        for (TableSchema.Field field : fields) free.add(field.name());
        List<ColumnType> types = fields.stream().map(TableSchema.Field::type).toList();
        Roles.Position position = roles.position();
        int id = take(free, types, roles.id(), _ -> true);
        int time = take(free, types, roles.time(), type -> type.kind() == ColumnType.Kind.TIMESTAMP);
        int lon = take(free, types, position == null ? null : position.lon(), ColumnType::hasFraction);
        int lat = take(free, types, position == null ? null : position.lat(), ColumnType::hasFraction);
        int speed = take(free, types, roles.speed(), ColumnType::isNumber);
        int heading = take(free, types, roles.heading(), ColumnType::isNumber);
        boolean placed = lon >= 0 && lat >= 0;
        return new Layout(types, id, time, placed ? lon : -1, placed ? lat : -1, speed, heading);
    }

    private static int take(
            List<@Nullable String> free, List<ColumnType> types, @Nullable String name, Predicate<ColumnType> fits) {
        int column = name == null ? -1 : free.indexOf(name);
        if (column < 0 || !fits.test(types.get(column))) return -1;
        free.set(column, null);
        return column;
    }

    /// Tells layouts apart, so that a block is not read as another table's. Names play no part.
    int fingerprint() {
        long hash = 0;
        for (ColumnType type : types)
            hash = SymbolModel.key(SymbolModel.key(hash, type.kind().word().hashCode()), type.storedScale());
        for (int column : new int[] {id, time, lon, lat, speed, heading}) hash = SymbolModel.key(hash, column);
        return Long.hashCode(hash);
    }
}
