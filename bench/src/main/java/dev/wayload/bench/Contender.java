package dev.wayload.bench;

import java.io.IOException;
import java.util.List;

/// One side of a race: a program, its job, and the store that it fills.
interface Contender {
    String name();

    /// Starts the program once with nothing to do, so that no timed run pays for a build or a cold file cache.
    void warmUp() throws IOException, InterruptedException;

    /// Empties the store, untimed, and does the whole job in one process.
    ProcessRun load() throws IOException, InterruptedException;

    /// Runs a query that yields one row of numbers, and returns them.
    List<String> figures(String sql) throws IOException, InterruptedException;

    long storedBytes(String table) throws IOException, InterruptedException;
}
