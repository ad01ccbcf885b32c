package dev.wayload.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.batch.Bytes;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;
import java.util.HexFormat;

/// Text in a lake is always valid UTF-8, since some readers refuse a whole file for one byte that is not.
public final class Utf8 {
    private Utf8() {}

    public static boolean isValid(byte[] text, int from, int to) {
        long bits = 0;
        int at = from;
        for (; to - at > Long.BYTES; at += Long.BYTES) bits |= Bytes.longAt(text, at);
        bits |= Bytes.partialWord(text, at, to);
        if ((bits & Bytes.HIGH_BITS) == 0) return true;
        byte[] again = new String(text, from, to - from, UTF_8).getBytes(UTF_8);
        return Arrays.equals(again, 0, again.length, text, from, to);
    }

    /// The bytes as text, with each one that is not UTF-8 written as `\xNN`, so that none is lost.
    static String showAll(byte[] text, int from, int to) {
        if (isValid(text, from, to)) return new String(text, from, to - from, UTF_8);
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(text, from, to - from);
        CharBuffer piece = CharBuffer.allocate(4096);
        StringBuilder shown = new StringBuilder();
        while (in.hasRemaining()) {
            CoderResult result = decoder.decode(in, piece.clear(), true);
            shown.append(piece.flip());
            if (result.isError()) shown.append("\\x").append(HexFormat.of().toHexDigits(in.get()));
        }
        return shown.toString();
    }
}
