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
    private final ChunkDecoder decoder;
    /// Items that wait for [#decode]; null if each is decoded as it comes, while it is still in this core's cache.
    private final @Nullable List<Item> waiting;

    private boolean empty = true;

    Chunk(byte[] bytes, ChunkDecoder decoder, boolean forOthers) {
        this.bytes = bytes;
        this.decoder = decoder;
        waiting = forOthers ? new ArrayList<>() : null;
    }

    void add(Item item) {
        empty = false;
        if (waiting != null) waiting.add(item);
        else decoder.decode(item);
    }

    boolean isEmpty() {
        return empty;
    }

    /// Whether it has work left that another core could do.
    boolean isForOthers() {
        return waiting != null;
    }

    ChunkDecoder decoder() {
        return decoder;
    }

    ChunkDecoder.Decoded decode(String input) {
        if (waiting != null) for (Item item : waiting) decoder.decode(item);
        return decoder.finish(input);
    }
}
