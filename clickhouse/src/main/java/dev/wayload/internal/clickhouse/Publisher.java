package dev.wayload.internal.clickhouse;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.wayload.WayloadException;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.server.PartialRemoval;
import dev.wayload.internal.server.Retries;
import dev.wayload.internal.server.Upload;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/// Completes a committed upload: attaches its partitions, and deletes the rows that it replaces or removes.
///
/// Attaching twice would double rows, so no such statement is ever repeated as it is. After any doubt the counts say
/// what is left to do.
final class Publisher {
    private final Database database;
    private final Upload upload;
    private final Staging staging;

    Publisher(Database database, Upload upload) {
        this.database = database;
        this.upload = upload;
        staging = new Staging(database, upload);
    }

    void complete(boolean resumed) throws IOException {
        List<Move> moves = Move.of(upload);
        database.retries().call(again -> {
            for (String table : upload.tables()) {
                List<Move> ofTable = moves.stream()
                        .filter(move -> move.table().equals(table))
                        .toList();
                if (!ofTable.isEmpty()) publish(table, ofTable, resumed || again);
                Set<Integer> leaving = upload.leaving(table);
                ServerTable existing = leaving.isEmpty() ? null : ServerTable.read(database, table);
                if (existing == null || !existing.isMarked()) continue;
                for (String partition : ServerTable.rowsByPartition(database, table, isOf(leaving))
                        .keySet()) delete(table, partition, leaving);
            }
            for (PartialRemoval.Superseded rows : upload.partial().superseded()) delete(rows, moves);
            return true;
        });
        staging.drop();
    }

    private void publish(String table, List<Move> moves, boolean inDoubt) throws IOException {
        String stage = inDoubt ? staging.takeOver(table) : staging.firstName(table);
        for (Move move : moves) {
            if (move.rows() == 0) drop(move);
            else if (stage != null && inDoubt) resume(move, stage);
            else if (stage != null) move(move, move.kind() == Move.Kind.REPLACE, stage);
        }
    }

    /// A crash of the server can leave a partition with some of the new parts, or with the old beside the new.
    private void resume(Move move, String stage) throws IOException {
        if (move.kind() == Move.Kind.ADD) {
            long found = count(move, isOf(upload.inputs().keySet()));
            if (found == move.rows()) return;
            if (found > 0)
                delete(move.table(), move.partition(), upload.inputs().keySet());
            move(move, false, stage);
            return;
        }
        long all = count(move, "true");
        long alike = Move.countAlike(database, move.table(), stage, move.partition());
        boolean replaces = move.kind() == Move.Kind.REPLACE;
        if (replaces
                ? all == move.before() || (all == move.before() + move.rows() && alike >= move.rows()) || all == alike
                : move.before() == 0 && all == alike) {
            move(move, true, stage);
        } else if (!replaces && alike == move.alike()) {
            move(move, false, stage);
        } else if (alike != move.alike() + move.rows()) {
            throw unclear(move, "Its new rows wait in " + stage + ". Put them in place yourself, and drop that table.");
        }
    }

    private void drop(Move move) throws IOException {
        long all = count(move, "true");
        if (all == 0) return;
        if (all != move.before())
            throw unclear(move, "It was to be dropped. Move out what you want to keep, and drop it yourself.");
        // On its own, a DROP that arrives late would take the rows of a later input.
        String fence = staging.createFence(requireNonNull(ServerTable.read(database, move.table())));
        String partition = " PARTITION ID " + Quoting.literal(move.partition());
        alter(move.table(), "ATTACH" + partition + " FROM " + database.table(fence) + ", DROP" + partition);
    }

    private WayloadException unclear(Move move, String advice) {
        return new WayloadException("The partition " + move.partition() + " of " + database.name() + "." + move.table()
                + " has changed since a commit was cut short, and Wayload cannot tell its own rows there from others. "
                + advice);
    }

    private void move(Move move, boolean replacing, String stage) throws IOException {
        alter(
                move.table(),
                (replacing ? "REPLACE" : "ATTACH") + " PARTITION ID " + Quoting.literal(move.partition()) + " FROM "
                        + database.table(stage));
    }

    /// The winners are read from the table itself: a mutation outlives its request, and would fail for ever once a
    /// staging table is gone. A replica that lacks some of them can only delete too few rows, which the last count
    /// shows.
    private void delete(PartialRemoval.Superseded rows, List<Move> moves) throws IOException {
        String table = rows.table();
        if (!database.has(table)) return;
        List<String> filled = moves.stream()
                .filter(move -> move.table().equals(table))
                .map(Move::partition)
                .toList();
        String key = rows.key().stream().map(Quoting::name).collect(joining(", "));
        String superseded = isOf(rows.inputs()) + " AND (" + key + ") IN (SELECT " + key + " FROM "
                + database.table(table) + " WHERE " + isIn(filled) + " AND "
                + isOf(upload.inputs().keySet()) + ")";
        Set<String> partitions =
                ServerTable.rowsByPartition(database, table, superseded).keySet();
        if (partitions.isEmpty()) return;
        String found = isIn(partitions) + " AND " + superseded;
        alter(table, "DELETE WHERE " + found + " SETTINGS allow_nondeterministic_mutations = 1");
        if (!ServerTable.rowsByPartition(database, table, found).isEmpty())
            throw new Retries.Passing("it keeps rows of " + table + " that have been replaced", null);
    }

    private void delete(String table, String partition, Set<Integer> inputs) throws IOException {
        alter(table, "DELETE IN PARTITION ID " + Quoting.literal(partition) + " WHERE " + isOf(inputs));
    }

    private void alter(String table, String change) throws IOException {
        database.once("ALTER TABLE " + database.table(table) + " " + change, staging.queryId());
    }

    private long count(Move move, String condition) throws IOException {
        return database.number("SELECT count() FROM " + database.table(move.table()) + " WHERE _partition_id = "
                + Quoting.literal(move.partition()) + " AND " + condition);
    }

    private static String isIn(Collection<String> partitions) {
        return "_partition_id IN " + Quoting.literals(partitions);
    }

    private static String isOf(Collection<Integer> inputs) {
        return TableSchema.INPUT_COLUMN + " IN " + Quoting.numbers(inputs);
    }
}
