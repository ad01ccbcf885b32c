package dev.wayload.internal.store;

import dev.wayload.internal.ledger.Ledger;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// A target that one run writes one recipe's tables to. No other command does until it is closed.
public interface Destination extends Closeable {
    /// The held values that a column can store.
    ///
    /// @param holder what to call the column's type in a reject
    record Range(long min, long max, String holder) {}

    Ledger ledger();

    /// Why the ledger has outdated entries, or null if it has none.
    @Nullable
    String conflict();

    /// The recipes that the target had when it was opened.
    RecipeHistory history();

    byte[] memberNames(int inputId) throws IOException;

    /// A local folder for spills. Closing empties it.
    Path scratch();

    /// A local folder in which a keyed table's index can wait for the next run; null if there is none.
    @Nullable
    Path keyFolder(String table);

    /// For each committed input, a text of when it was loaded and what it counts in a table now.
    Map<Integer, String> inputStamps(String table) throws IOException;

    /// Fits the tables to the recipe. It is called once the run is sure to go ahead, and before all methods below.
    default void prepare() throws IOException {}

    /// The columns of a table that store less than their types in the recipe allow. Other values are rejected.
    default Map<String, Range> limits(String table) {
        return Map.of();
    }

    /// The numbers that a table lists. Each commit stores all that have been given by then.
    Register register(String table) throws IOException;

    /// Whether several inputs may come in one delivery.
    default boolean takesBundles() {
        return true;
    }

    /// About how many rows need be in order among themselves. Shorter runs are sorted faster, and free their memory
    /// sooner.
    default int runRows() {
        return Integer.MAX_VALUE;
    }

    /// Starts the next commit. Several may be open; they commit in the order in which they began.
    Delivery begin(List<Ledger.Change> changes) throws IOException;

    /// Called after the last commit of a run that nothing has stopped.
    default void finish() throws IOException {}
}
