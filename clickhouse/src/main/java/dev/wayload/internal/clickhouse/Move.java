package dev.wayload.internal.clickhouse;

import dev.wayload.internal.server.Entry;
import dev.wayload.internal.server.Upload;
import java.io.IOException;
import java.util.List;
import tools.jackson.databind.JsonNode;

/// One step of completing an upload. The ledger stores these, and with the counts a later command can tell whether the
/// step was taken.
///
/// @param rows those staged for the partition
/// @param before what the partition held, in a table without the input column
/// @param alike how many of those equal a staged row
record Move(Kind kind, String table, String partition, long rows, long before, long alike) {
    enum Kind {
        /// Adds the staged rows to a table with the input column.
        ADD,
        /// Adds them to a table without.
        ATTACH,
        /// Puts them, if there are any, in place of all that the partition holds.
        REPLACE
    }

    static List<Move> of(Upload upload) {
        return List.of(Entry.JSON.treeToValue(upload.plan(), Move[].class));
    }

    static JsonNode plan(List<Move> moves) {
        return Entry.JSON.valueToTree(moves);
    }

    /// How many rows of the table's partition equal one that is staged for it.
    static long countAlike(Database database, String table, String stage, String partition) throws IOException {
        String where = " WHERE _partition_id = " + Quoting.literal(partition);
        String row = "sipHash128(toString(tuple(*)))";
        return database.number("SELECT count() FROM " + database.table(table) + where + " AND " + row + " IN (SELECT "
                + row + " FROM " + database.table(stage) + where + ")");
    }
}
