package dev.wayload.internal.store;

import dev.wayload.LoadListener;
import dev.wayload.TargetStatus;
import dev.wayload.Verification;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.sql.RowReader;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// A target, for the length of one command.
public interface Store extends Closeable {
    /// A module that brings a kind of target. It is found through [java.util.ServiceLoader].
    interface Provider {
        /// What its addresses have before `+http`.
        List<String> schemes();

        /// Checks the address, and does not connect yet.
        Store at(String address);
    }

    /// For messages; it holds no secret.
    String name();

    /// The settings with which `recipe` was last run into it, if it ever was.
    Map<String, String> rememberedSettings(String recipe) throws IOException;

    /// What a run would create, in the target's own language.
    List<String> definitions(Recipe recipe) throws IOException;

    /// Waits for other writers, and mends what one has left.
    Destination open(Recipe recipe, RunOptions options) throws IOException;

    /// The recipes that it has stored.
    RecipeHistory history() throws IOException;

    /// Hands over these inputs' committed rows of a keyed table, in any order and with the values that they were given.
    /// A server leaves NULL the columns that only partition it. After a cut connection, rows may come again.
    ///
    /// @param columns named as the table, with some of its columns and then the input column
    void scan(TableSchema columns, Set<Integer> inputs, RowReader.Sink sink) throws IOException;

    TargetStatus status() throws IOException;

    Verification verify() throws IOException;

    List<TargetStatus.LoadedInput> unload(List<String> arguments, LoadListener listener) throws IOException;

    @Override
    default void close() throws IOException {}
}
