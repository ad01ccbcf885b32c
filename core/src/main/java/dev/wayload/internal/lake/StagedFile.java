package dev.wayload.internal.lake;

import java.nio.file.Path;

/// A whole, durable file that waits for its commit.

public final class StagedFile {
    final DataFile file;
    final Path location;

    StagedFile(DataFile file, Path location) {
        this.file = file;
        this.location = location;
    }
}
