package dev.wayload.internal.format.json;

import dev.wayload.internal.batch.Bytes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// What stands between two values of an object, byte for byte: the comma or opening brace, space, the key and the
/// colon; or the closing brace. Records of one source repeat these in the same order, so each remembers what came
/// next, and checking that guess is a few word comparisons however the keys are ordered or indented.

final class Key {
    private static final int WORD_BYTES = 4 * Long.BYTES;

    final boolean closes;
    final int length;
    final @Nullable FieldNode node;
    /// 1 if the key matched only by ignoring case.
    final int penalty;
    /// The field's name for the summary, while it is one that the recipe does not name.
    final String path;

    /// Set if the value fills one column and nothing else, which gets `mark`.
    final @Nullable ShortWay shortWay;

    final int mark;

    @Nullable
    Key next;

    @Nullable
    Key otherNext;

    /// The last round of decoding in which an unnamed field was reported.
    int reportedIn;

    private final byte[] text;
    private final long word0;
    private final long word1;
    private final long word2;
    private final long word3;
    private final long mask0;
    private final long mask1;
    private final long mask2;
    private final long mask3;

    Key(byte[] text, boolean closes, @Nullable FieldNode node, int penalty, String path) {
        this.text = text;
        this.node = node;
        this.penalty = penalty;
        this.path = path;
        length = text.length;
        boolean simple = node != null && node.bindings.size() == 1 && node.children.isEmpty() && !node.leadsToRecords;
        FieldNode.Binding binding = simple && node != null ? node.bindings.getFirst() : null;
        shortWay = binding == null ? null : binding.shortWay();
        mark = binding == null ? 0 : binding.mark();
        this.closes = closes;
        word0 = Bytes.partialWord(text, 0, length);
        word1 = Bytes.partialWord(text, 8, length);
        word2 = Bytes.partialWord(text, 16, length);
        word3 = Bytes.partialWord(text, 24, length);
        mask0 = Bytes.firstBytes(length);
        mask1 = Bytes.firstBytes(length - 8);
        mask2 = Bytes.firstBytes(length - 16);
        mask3 = Bytes.firstBytes(length - 24);
    }

    boolean standsAt(byte[] bytes, int at) {
        if (length > 2 * Long.BYTES && !restStandsAt(bytes, at)) return false;
        return (((Bytes.longAt(bytes, at) & mask0) ^ word0) | ((Bytes.longAt(bytes, at + 8) & mask1) ^ word1)) == 0;
    }

    private boolean restStandsAt(byte[] bytes, int at) {
        if ((((Bytes.longAt(bytes, at + 16) & mask2) ^ word2) | ((Bytes.longAt(bytes, at + 24) & mask3) ^ word3)) != 0)
            return false;
        return length <= WORD_BYTES
                || (at + length <= bytes.length
                        && Arrays.equals(text, WORD_BYTES, length, bytes, at + WORD_BYTES, at + length));
    }
}
