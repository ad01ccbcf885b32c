package dev.wayload.internal.lake;

import java.nio.file.Path;

/// A whole file that waits for its commit.

public final class StagedFile {
    final DataFile file;
    final Path location;

    StagedFile(DataFile file, Path location) {
        this.file = file;
        this.location = location;
    }

    StagedFile compacted() {
        return new StagedFile(
                new DataFile(
                        file.path(),
                        file.table(),
                        file.recipeVersion(),
                        file.bytes(),
                        file.checksum(),
                        true,
                        file.rowsByInput()),
                location);
    }
}
