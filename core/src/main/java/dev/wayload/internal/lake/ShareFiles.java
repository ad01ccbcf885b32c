package dev.wayload.internal.lake;

import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.store.Delivery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/// Writes and reads the shares of a summary as a lake does, for a target that keeps the files' bytes itself.
///
/// @param folder a local one, in which the files lie meanwhile
public record ShareFiles(Path folder) {
    /// A file with the rows that some inputs have in one partition.
    public record Written(String partition, List<Integer> inputs, Path location) {}

    /// Writes rows of `shares`, which has the input column.
    public List<Written> write(TableSchema shares, Delivery.Rows rows) throws IOException {
        try (TableStager stager = new TableStager(shares, 0, folder)) {
            rows.into(stager);
            return stager.finish().stream()
                    .map(staged -> new Written(
                            staged.file.partition(),
                            List.copyOf(staged.file.rowsByInput().keySet()),
                            staged.location))
                    .toList();
        }
    }

    /// Where so many files of a partition must be put for [#scan].
    public List<Path> places(String partition, int count) throws IOException {
        Path parent = folder.resolve(partition).normalize();
        if (!parent.startsWith(folder.normalize())) throw new IOException(partition + " is no name of a partition");
        Files.createDirectories(parent);
        List<Path> places = new ArrayList<>();
        for (int file = 0; file < count; file++) places.add(parent.resolve("part-" + file + ".parquet"));
        return places;
    }

    /// The statement that reads such files, with the input column.
    public String scan(TableSchema shares, List<Path> places) {
        List<DataFile> files = places.stream()
                .map(place ->
                        new DataFile(folder.relativize(place).toString(), shares.name(), 0, 0, 0, false, Map.of()))
                .toList();
        return TableScan.of(shares, files, new LocalStorage(folder));
    }
}
