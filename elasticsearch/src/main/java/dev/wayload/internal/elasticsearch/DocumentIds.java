package dev.wayload.internal.elasticsearch;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.wayload.internal.batch.ByteSink;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;

/// Gives each row of a table an id, so that a repeated request overwrites what it has written.
///
/// An id is the input's number in 4 bytes and the row's place within that input in 5, big-endian, as URL-safe Base64.
/// The server stores such an id as its 9 bytes. Rising ids compress well, and let it skip most segments when it looks
/// whether one exists.
final class DocumentIds {
    private static final int LENGTH = 12;
    private static final int HALF_BITS = 36;
    private static final byte[] DIGITS =
            "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_".getBytes(US_ASCII);

    private final Map<Integer, long[]> nextPlaces = new HashMap<>();

    void writeNext(int input, ByteSink out) {
        long place = nextPlaces.computeIfAbsent(input, _ -> new long[1])[0]++;
        int at = out.extend(LENGTH);
        writeHalf(out.array(), at, (long) input << 4 | place >>> HALF_BITS);
        writeHalf(out.array(), at + LENGTH / 2, place);
    }

    static int inputOf(String id) {
        return ByteBuffer.wrap(Base64.getUrlDecoder().decode(id)).getInt();
    }

    private static void writeHalf(byte[] out, int at, long bits) {
        for (int shift = HALF_BITS - 6; shift >= 0; shift -= 6) out[at++] = DIGITS[(int) (bits >>> shift) & 63];
    }
}
