package dev.wayload.internal.server;

import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.sql.RowReader;
import dev.wayload.internal.store.RunOptions;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/// One kind of server. Rows reach it in uploads, and every upload ends in one of two ways: if its commit is in the
/// journal it is completed, and otherwise discarded, by this command or by the next that writes.
public interface Server extends Closeable {
    /// What one table holds.
    ///
    /// @param pieces its parts or indices
    /// @param rowsByInput null if its rows do not tell their input; `problems` then says what does not agree
    record Holdings(
            long rows, int pieces, long bytes, @Nullable Map<Integer, Long> rowsByInput, List<String> problems) {}

    Journal journal();

    /// What [#prepare] creates in an empty server. It must not connect.
    List<String> definitions(Recipe recipe);

    /// Creates what the recipe's tables and summaries lack, and checks what exists. An earlier intake takes no more
    /// uploads.
    ///
    /// @param known whether the ledger has ever written to a table
    /// @param scratch a local folder
    Intake prepare(Recipe recipe, RunOptions options, Predicate<String> known, Path scratch) throws IOException;

    /// The plan of an upload that only removes inputs.
    ///
    /// @param staying all other inputs
    JsonNode planRemoval(List<StoredInput> removed, Collection<StoredInput> staying) throws IOException;

    /// Shows the rows of a committed upload, and deletes those that it removes, retires or supersedes.
    ///
    /// @param resumed whether an earlier command may have done some of that
    void complete(Upload upload, boolean resumed) throws IOException;

    /// Deletes the rows of an upload that will never commit, so that none of its requests can still add any.
    void discard(Upload upload) throws IOException;

    /// Undoes what any command has changed for the length of a load. It is called before the lock is given up.
    void restore() throws IOException;

    /// A table that does not exist is empty.
    Holdings holdings(String table, Collection<StoredInput> inputs) throws IOException;

    /// Hands over a keyed table's values as they were given, in any order and in no empty batch. After a cut
    /// connection rows may come again.
    void scan(KeyScan scan, RowReader.Sink sink) throws IOException;

    /// A local folder for the indexes of its keyed tables, if [#scan] is too slow to repeat in every run.
    default @Nullable Path keyCache() {
        return null;
    }

    /// How many keys have several rows; 0 if finding out would take too long.
    ///
    /// @param keys has no other values
    /// @param rows how many the table has
    long repeatedKeys(KeyScan keys, long rows) throws IOException;
}
