package dev.wayload.internal.server;

import dev.wayload.WayloadException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;

/// Keeps bytes of any length in a journal, in pieces that fit into a request.
///
/// No key is used twice, so a command that has lost the lock cannot overwrite what an entry refers to.
public record Blobs(Journal journal) {
    /// Also about the most that is read at once. It travels as Base64 in JSON, whose readers limit a string's length.
    static final int PIECE_BYTES = 4 << 20;

    /// How an entry refers to them.
    ///
    /// @param checksum their CRC-32C
    public record Blob(String key, long bytes, long checksum) {}

    private record Piece(String key, long bytes) {}

    public interface Opener {
        /// Where the bytes of the blob at this place in the list go. The stream is closed after them.
        OutputStream open(int place) throws IOException;
    }

    public Blob put(InputStream in) throws IOException {
        String key = UUID.randomUUID().toString();
        CRC32C checksum = new CRC32C();
        long bytes = 0;
        for (byte[] piece = in.readNBytes(PIECE_BYTES); piece.length > 0; piece = in.readNBytes(PIECE_BYTES)) {
            journal.put(pieceKey(key, bytes / PIECE_BYTES), piece);
            checksum.update(piece);
            bytes += piece.length;
        }
        return new Blob(key, bytes, checksum.getValue());
    }

    /// Small blobs share a request.
    ///
    /// @param ifDamaged the message for one that is missing or has changed
    public void read(List<Blob> blobs, Opener opener, String ifDamaged) throws IOException {
        Deque<Piece> unread = new ArrayDeque<>();
        for (Blob blob : blobs) unread.addAll(pieces(blob));
        Map<String, byte[]> fetched = Map.of();
        for (int place = 0; place < blobs.size(); place++) {
            try (CheckedOutputStream out = new CheckedOutputStream(opener.open(place), new CRC32C())) {
                for (Piece piece : pieces(blobs.get(place))) {
                    if (piece.equals(unread.peekFirst())) fetched = fetchNext(unread);
                    out.write(fetched.getOrDefault(piece.key(), new byte[0]));
                }
                if (out.getChecksum().getValue() != blobs.get(place).checksum()) throw new WayloadException(ifDamaged);
            }
        }
    }

    private Map<String, byte[]> fetchNext(Deque<Piece> unread) throws IOException {
        List<String> keys = new ArrayList<>();
        for (long bytes = 0;
                bytes < PIECE_BYTES && !unread.isEmpty();
                bytes += unread.removeFirst().bytes())
            keys.add(unread.getFirst().key());
        return journal.get(keys);
    }

    /// Frees the room of one that will never be read again.
    void erase(Blob blob) throws IOException {
        for (Piece piece : pieces(blob)) journal.put(piece.key(), new byte[0]);
    }

    private static List<Piece> pieces(Blob blob) {
        return IntStream.range(0, (int) Math.ceilDiv(blob.bytes(), PIECE_BYTES))
                .mapToObj(piece -> new Piece(
                        pieceKey(blob.key(), piece), Math.min(PIECE_BYTES, blob.bytes() - (long) piece * PIECE_BYTES)))
                .toList();
    }

    private static String pieceKey(String key, long piece) {
        return key + "-" + piece;
    }
}
