package dev.wayload.internal.server;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/// What a server must store for the ledger: numbered entries, of which the first offer counts, and blobs by key. Each
/// write is durable and can be read when it returns. Every method retries by itself, and is called from any thread.
public interface Journal {
    /// Makes room for entries and blobs, unless there is.
    void create() throws IOException;

    /// The highest number; 0 if there is none, or nothing has been created.
    long last() throws IOException;

    /// The entries from `number` on, up to the first that is missing.
    List<String> read(long number) throws IOException;

    /// Does nothing if the number is taken.
    void offer(long number, String entry) throws IOException;

    /// Replaces any blob of that key.
    void put(String key, byte[] blob) throws IOException;

    /// Those of the keys that have blobs.
    Map<String, byte[]> get(Collection<String> keys) throws IOException;
}
