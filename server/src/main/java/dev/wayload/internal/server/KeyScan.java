package dev.wayload.internal.server;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.recipe.RowKey;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.sql.RowReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;

/// What to read back from a keyed table.
///
/// @param columns named as the table, with the input column last
/// @param inputs those whose rows count. Others may have been loaded with other types.
public record KeyScan(TableSchema columns, BitSet inputs) {
    /// The columns of the key, and then these others.
    static KeyScan of(TableRecipe table, List<String> others, Collection<Integer> inputs) {
        List<String> names = new ArrayList<>(requireNonNull(table.key()).columns());
        names.addAll(others);
        List<TableSchema.Field> fields =
                names.stream().map(table.schema()::field).toList();
        BitSet wanted = new BitSet();
        inputs.forEach(wanted::set);
        return new KeyScan(new TableSchema(table.name(), fields, List.of(), List.of()).withInputColumn(), wanted);
    }

    /// Does the work of [dev.wayload.internal.store.Store#scan]. The columns that only partition the table are NULL,
    /// since no server looks for a row by them, and none promises to give them back exactly.
    static void run(
            Server server, TableRecipe table, TableSchema wanted, Collection<Integer> inputs, RowReader.Sink sink)
            throws IOException {
        KeyScan scan = of(table, List.of(requireNonNull(table.key()).version(), RowKey.DIGEST_COLUMN), inputs);
        List<Integer> places =
                wanted.names().stream().map(scan.columns.names()::indexOf).toList();
        server.scan(
                scan,
                batch -> sink.accept(new Batch(
                        batch.rows(),
                        places.stream()
                                .map(place -> place < 0 ? Column.allNull(batch.rows()) : batch.column(place))
                                .toList())));
    }

    public String table() {
        return columns.name();
    }

    /// All but the input column.
    public List<TableSchema.Field> values() {
        return columns.fields().subList(0, columns.fields().size() - 1);
    }

    public boolean wants(long input) {
        return input > 0 && input <= Integer.MAX_VALUE && inputs.get((int) input);
    }
}
