package dev.wayload.internal.lake;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/// Where a lake's Parquet files are kept. Paths are relative to the lake and separated by slashes.
interface Storage {
    /// Makes whole local files appear under their paths. They are durable there when this returns.
    void publish(Map<String, Path> files) throws IOException;

    /// Removes files for good; those that do not exist are passed over.
    void delete(Collection<String> paths) throws IOException;

    InputStream open(String path) throws IOException;

    /// The Parquet files at any depth of a table's folder.
    List<String> list(String table) throws IOException;

    /// Where a file can be read at any position.
    Path file(String path);

    /// What DuckDB is to call a file.
    String address(String path);
}
