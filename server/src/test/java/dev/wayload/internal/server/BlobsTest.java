package dev.wayload.internal.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BlobsTest {
    private final MemoryJournal journal = new MemoryJournal();
    private final Blobs blobs = new Blobs(journal);

    private List<byte[]> read(List<Blobs.Blob> stored) throws IOException {
        List<ByteArrayOutputStream> read =
                stored.stream().map(_ -> new ByteArrayOutputStream()).toList();
        blobs.read(stored, read::get, "It is lost.");
        return read.stream().map(ByteArrayOutputStream::toByteArray).toList();
    }

    @Test
    void anyLengthComesBackFromPiecesThatFitARequest() throws IOException {
        List<byte[]> contents = new ArrayList<>();
        List<Blobs.Blob> stored = new ArrayList<>();
        for (int length : new int[] {1, 0, Blobs.PIECE_BYTES, 7, 2 * Blobs.PIECE_BYTES + 1, 3}) {
            contents.add(new byte[length]);
            new Random(length).nextBytes(contents.getLast());
            stored.add(blobs.put(new ByteArrayInputStream(contents.getLast())));
        }
        assertThat(read(stored)).containsExactlyElementsOf(contents);
        assertThat(journal.blobs.values()).allMatch(piece -> piece.length <= Blobs.PIECE_BYTES);
    }

    @Test
    void aChangedOrMissingPieceIsNoticed() throws IOException {
        List<Blobs.Blob> stored = List.of(blobs.put(new ByteArrayInputStream(new byte[] {1, 2, 3})));
        journal.blobs.values().forEach(piece -> piece[1]++);
        assertThatThrownBy(() -> read(stored)).hasMessage("It is lost.");
        journal.blobs.clear();
        assertThatThrownBy(() -> read(stored)).hasMessage("It is lost.");
    }
}
