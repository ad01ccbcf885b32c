package dev.wayload.internal.load;

import dev.wayload.internal.format.Document;
import dev.wayload.internal.format.csv.CsvLayout;
import dev.wayload.internal.format.parquet.ParquetInput;
import dev.wayload.internal.input.DamagedInputException;
import dev.wayload.internal.input.Member;
import dev.wayload.internal.step.InputMemory;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A few megabytes of members in one buffer, or one slice of a Parquet file: the piece of work that one core decodes
/// at a time.
final class Chunk {
    sealed interface Item {
        Member member();

        /// Whether the input has had this very file before, so that its records only count as duplicates.
        boolean repeated();
    }

    /// @param obstacle why the file has no content to read, if it has none
    record Json(
            Document document, boolean repeated, @Nullable String obstacle) implements Item {
        @Override
        public Member member() {
            return document.member();
        }
    }

    /// @param layouts for each table that the file fills
    record Csv(
            Document document, boolean repeated, @Nullable CsvLayout[] layouts) implements Item {
        @Override
        public Member member() {
            return document.member();
        }
    }

    record Parquet(ParquetInput.Slice slice, boolean repeated) implements Item {
        @Override
        public Member member() {
            return slice.input().member();
        }
    }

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

    void add(Item item) throws DamagedInputException {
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

    ChunkDecoder.Decoded decode(String input, InputMemory.Turn turn) throws IOException {
        try (turn) {
            if (waiting != null) for (Item item : waiting) decoder.decode(item);
            return decoder.finish(input, turn);
        }
    }
}
