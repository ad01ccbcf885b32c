package dev.wayload.internal.load;

import dev.wayload.internal.format.Document;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A few megabytes of members in one buffer: the piece of work that one core decodes at a time.

final class Chunk {
    /// @param repeated whether the input has had this very file before, so that its records only count as duplicates
    /// @param obstacle why the file has no content to read, if it has none
    record Item(
            Document document, boolean repeated, @Nullable String obstacle) {}

    final byte[] bytes;
    final List<Item> items = new ArrayList<>();

    Chunk(byte[] bytes) {
        this.bytes = bytes;
    }
}
