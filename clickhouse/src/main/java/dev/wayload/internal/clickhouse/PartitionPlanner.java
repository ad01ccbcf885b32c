package dev.wayload.internal.clickhouse;

import dev.wayload.WayloadException;
import dev.wayload.internal.server.StoredInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/// Decides what an upload may do to tables without the input column. There only the ledger's counts tell whose rows a
/// partition holds, so one is replaced only if they account for all of it.
final class PartitionPlanner {
    final List<Move> moves = new ArrayList<>();
    final List<Share> shares = new ArrayList<>();
    final List<String> notes = new ArrayList<>();

    private final Database database;
    private final List<StoredInput> removed;
    private final Collection<StoredInput> staying;
    private final Set<String> planned = new HashSet<>();

    /// What to do about rows that Wayload did not load.
    enum Others {
        STOP,
        ADOPT,
        APPEND
    }

    PartitionPlanner(Database database, List<StoredInput> removed, Collection<StoredInput> staying) {
        this.database = database;
        this.removed = removed;
        this.staying = staying;
    }

    /// Plans one table for which an input has rows.
    ///
    /// @param staged the rows in each partition of `stage`
    void add(String table, String stage, Map<String, Long> staged, String input, Others others) throws IOException {
        planned.add(table);
        Map<String, List<Share>> going = Share.of(removed, table);
        Map<String, List<Share>> kept = Share.of(staying, table);
        Set<String> partitions = new TreeSet<>(staged.keySet());
        partitions.addAll(going.keySet());
        Map<String, Long> present =
                ServerTable.rowsByPartition(database, table, "_partition_id IN " + Quoting.literals(partitions));
        for (String partition : partitions) {
            long rows = staged.getOrDefault(partition, 0L);
            long before = present.getOrDefault(partition, 0L);
            long leaving = Share.loadedRows(going.getOrDefault(partition, List.of()));
            long ours = Share.loadedRows(kept.getOrDefault(partition, List.of()));
            Move move = new Move(Move.Kind.ATTACH, table, partition, rows, before, 0);
            if (before > 0 && leaving > 0) replace(move, leaving == before && !kept.containsKey(partition));
            else if (rows > 0 && before <= ours) attach(move, stage, Share.Kind.LOADED);
            else if (rows > 0) meetOthers(move, stage, before - ours, input, others);
        }
    }

    /// Plans the tables in which the removed inputs have rows, and the new one has none.
    void addRemovals() throws IOException {
        for (Share share : Share.of(removed)) {
            ServerTable table = planned.add(share.table()) ? ServerTable.read(database, share.table()) : null;
            if (table == null) continue;
            if (table.isMarked()) requireNumbered(table.name());
            else add(table.name(), "", Map.of(), "", Others.STOP);
        }
    }

    /// The table has gained the input column since the shares were counted, so they say nothing about it any more.
    private void requireNumbered(String table) throws IOException {
        Set<String> partitions = Share.of(removed, table).keySet();
        String unnumbered = "ifNull(_input, 0) = 0 AND _partition_id IN " + Quoting.literals(partitions);
        if (ServerTable.rowsByPartition(database, table, unnumbered).isEmpty()) return;
        throw new WayloadException(
                "Cannot take the rows of " + removed.getFirst().name() + " out of " + database.name() + "." + table
                        + ", since they were loaded before it had _input. Drop that column, or those rows.");
    }

    private void replace(Move move, boolean whollyOwned) {
        if (!whollyOwned) {
            throw new WayloadException(
                    "Cannot take the rows of " + removed.getFirst().name() + " out of " + place(move)
                            + ": its " + move.before()
                            + " rows are not just those, and the table has no _input to tell them apart."
                            + " Unload all inputs of the partition together, or drop it yourself.");
        }
        moves.add(new Move(Move.Kind.REPLACE, move.table(), move.partition(), move.rows(), move.before(), 0));
        if (move.rows() > 0) shares.add(new Share(Share.Kind.LOADED, move.table(), move.partition(), move.rows()));
    }

    private void attach(Move move, String stage, Share.Kind kind) throws IOException {
        long alike = move.before() == 0 ? 0 : Move.countAlike(database, move.table(), stage, move.partition());
        moves.add(new Move(move.kind(), move.table(), move.partition(), move.rows(), move.before(), alike));
        shares.add(new Share(kind, move.table(), move.partition(), move.rows()));
    }

    private void meetOthers(Move move, String stage, long foreign, String input, Others others) throws IOException {
        switch (others) {
            case APPEND -> attach(move, stage, Share.Kind.APPENDED);
            case ADOPT -> {
                shares.add(new Share(Share.Kind.ADOPTED, move.table(), move.partition(), foreign));
                notes.add("The " + foreign + " rows in " + place(move) + " are adopted in place of its " + move.rows()
                        + ".");
            }
            case STOP ->
                throw new WayloadException(
                        input + " has " + move.rows() + " rows for " + place(move) + ", which holds " + foreign
                                + " that Wayload did not load. Add --adopt if those are the input's, or --append to load it beside them.");
        }
    }

    private String place(Move move) {
        return "the partition " + move.partition() + " of " + database.name() + "." + move.table();
    }
}
