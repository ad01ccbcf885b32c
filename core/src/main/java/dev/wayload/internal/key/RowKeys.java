package dev.wayload.internal.key;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.RowHashes;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.recipe.RowKey;
import dev.wayload.internal.recipe.TableRecipe;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// Makes the entries of a keyed table's rows, wherever in their batches its columns stand.
public final class RowKeys {
    private final TableSchema schema;
    private final int[] keyColumns;
    private final int[] partitionColumns;
    private final int version;
    private final int digest;
    private final int input;

    /// @param schema what the batches have: at least [#columns], with or without the input column
    public RowKeys(TableRecipe table, TableSchema schema) {
        RowKey key = requireNonNull(table.key());
        this.schema = schema;
        keyColumns = schema.indexesOf(key.columns());
        partitionColumns = schema.indexesOf(table.schema().partition());
        version = schema.indexOf(key.version());
        digest = schema.indexOf(RowKey.DIGEST_COLUMN);
        input = schema.names().indexOf(TableSchema.INPUT_COLUMN);
    }

    /// The stored columns that entries are made of.
    public static TableSchema columns(TableRecipe table) {
        RowKey key = requireNonNull(table.key());
        Set<String> names = new LinkedHashSet<>(key.columns());
        names.addAll(List.of(key.version(), RowKey.DIGEST_COLUMN));
        names.addAll(table.schema().partition());
        return new TableSchema(
                table.name(), names.stream().map(table.schema()::field).toList(), List.of(), List.of());
    }

    /// An entry for each row, in their order.
    public KeyBlock of(Batch batch) {
        int rows = batch.rows();
        RowHashes keys = hashes(batch, keyColumns, schema);
        long[] partitions = hashes(batch, partitionColumns, schema).high();
        Column versions = batch.column(version);
        ColumnType versionType = schema.type(version);
        Column digests = batch.column(digest);
        KeyBlock entries = new KeyBlock(rows);
        for (int row = 0; row < rows; row++) {
            entries.add(
                    keys.high()[row],
                    (int) keys.low()[row],
                    input < 0 ? KeyBlock.NO_INPUT : (int) batch.column(input).value(row),
                    versions.isNull(row) ? Long.MIN_VALUE : versionType.sortable(versions.value(row)),
                    digests.value(row),
                    shortened(partitions[row]));
        }
        return entries;
    }

    /// What entries hold of a partition.
    ///
    /// @param values one row, with the columns of the partition alone
    static int partition(Batch values, TableSchema schema) {
        return shortened(
                hashes(values, IntStream.range(0, schema.fields().size()).toArray(), schema)
                        .high()[0]);
    }

    private static int shortened(long partitionHash) {
        return (int) (partitionHash >>> -KeyBlock.PARTITION_BITS);
    }

    private static RowHashes hashes(Batch batch, int[] columns, TableSchema schema) {
        return RowHashes.of(
                batch, columns, Arrays.stream(columns).mapToObj(schema::type).toList());
    }

    /// An entry's version as a user would write it, or null.
    public @Nullable String version(KeyBlock entries, int entry) {
        ColumnType type = schema.type(version);
        return entries.version(entry) == Long.MIN_VALUE ? null : type.format(type.ofSortable(entries.version(entry)));
    }
}
