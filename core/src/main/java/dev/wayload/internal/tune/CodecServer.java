package dev.wayload.internal.tune;

import dev.wayload.UsageException;
import dev.wayload.internal.layout.SortedRows;
import dev.wayload.internal.recipe.Recipe;
import java.util.Map;
import java.util.SequencedMap;
import java.util.ServiceLoader;

/// A server on which codecs can be tried. Its failures are worded as [dev.wayload.WayloadException]s.
public interface CodecServer extends AutoCloseable {
    /// It is found through [ServiceLoader].
    interface Provider {
        /// Connects, so that a wrong address shows before any work is done.
        CodecServer at(String address);
    }

    /// The address may hold a password, so no message repeats it.
    static CodecServer at(String address) {
        if (!address.matches("(?is)clickhouse\\+https?://.*"))
            throw new UsageException("Write ClickHouse's address as in clickhouse+http://localhost:8123/default.");
        return ServiceLoader.load(Provider.class, CodecServer.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new UsageException("Trying codecs needs wayload-clickhouse on the class path."))
                .at(address);
    }

    /// For each column, its compressed bytes under each codec; first under the one that the recipe gives it.
    ///
    /// @param rows with the input column
    Map<String, SequencedMap<String, Long>> measure(Recipe recipe, String table, SortedRows rows);

    @Override
    void close();
}
