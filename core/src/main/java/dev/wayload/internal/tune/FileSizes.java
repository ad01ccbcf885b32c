package dev.wayload.internal.tune;

import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.lake.TableStager;
import dev.wayload.internal.layout.SortedRows;
import dev.wayload.internal.parquet.Footer;
import dev.wayload.internal.store.Delivery;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;

/// Adds up the files that the lake's writer makes of some rows, and keeps none of them.
final class FileSizes {
    private final Path scratch;
    private final Map<String, Long> columnBytes = new HashMap<>();
    private long bytes;
    private long rows;

    FileSizes(Path scratch) {
        this.scratch = scratch;
    }

    FileSizes add(TableSchema stored, SortedRows sorted) throws IOException {
        return addCommit(stored, sink -> sink.write(sorted));
    }

    FileSizes addCommit(TableSchema stored, Delivery.Rows source) throws IOException {
        Path folder = Files.createTempDirectory(scratch, "trial");
        try (TableStager stager = new TableStager(stored, 0, folder)) {
            source.into(sorted -> {
                rows += sorted.rows();
                stager.write(sorted);
            });
            stager.finish();
        }
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                bytes += Files.size(file);
                Footer.addColumnBytes(file, columnBytes);
            }
        }
        PathUtils.deleteDirectory(folder);
        return this;
    }

    long rows() {
        return rows;
    }

    double perRow() {
        return (double) bytes / rows;
    }

    double perRow(String column) {
        return (double) columnBytes.getOrDefault(column, 0L) / rows;
    }
}
