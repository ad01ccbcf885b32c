package dev.wayload.internal.codec;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.Texts;

/// Codes the distinct texts of a column: how much of the one before each starts with, and then its other bytes.
final class TextModel {
    /// A longer shared start would let a few bytes stand for any amount of memory.
    private static final int MOST_SHARED_BYTES = 255;

    private final ByteSink bytes = new ByteSink(64);
    private final SymbolModel halves;

    private TextModel(int count) {
        halves = new SymbolModel(SymbolModel.nodeBits(count * 64, 16), 8);
    }

    static Texts code(Coder coder, Texts source, int rows) {
        int count = Coder.below(coder.uniform(source.size(), rows + 1L), rows + 1, "the number of texts");
        return count == 0 ? Texts.NONE : new TextModel(count).codeAll(coder, source, count);
    }

    private Texts codeAll(Coder coder, Texts source, int count) {
        NumberModel lengths = new NumberModel(count);
        int[] offsets = new int[count + 1];
        int shared = 0;
        for (int entry = 0; entry < count; entry++) {
            int before = offsets[Math.max(entry - 1, 0)];
            int lengthBefore = offsets[entry] - before;
            int start = offsets[entry];
            long claimed = lengths.code(coder, coder.encodes() ? source.end(entry) - start : 0, lengthBefore, -1);
            int length = Coder.below(claimed, Integer.MAX_VALUE - Long.BYTES - start, "a text's length");
            int most = Math.min(Math.min(length, lengthBefore), MOST_SHARED_BYTES);
            int same = 0;
            while (coder.encodes() && same < most && source.bytes()[before + same] == source.bytes()[start + same])
                same++;
            shared = Coder.below(
                    lengths.code(coder, same, ~SymbolModel.key(shared, most), -2), most + 1, "a shared start");
            for (int place = 0; place < length; place++) {
                int above = place < lengthBefore ? bytes.array()[before + place] & 0xFF : 256;
                if (place < shared) bytes.write(above);
                else
                    bytes.write(codeByte(
                            coder,
                            coder.encodes() ? source.bytes()[start + place] : 0,
                            place,
                            place == shared ? above : -1));
            }
            offsets[entry + 1] = bytes.size();
        }
        return new Texts(bytes.toArray(), offsets);
    }

    /// @param replaced at the first byte that differs from the text before, the byte that it has there; else -1
    private int codeByte(Coder coder, int value, int place, int replaced) {
        int size = bytes.size();
        int last = place > 0 ? bytes.array()[size - 1] & 0xFF : 0;

        long narrow = SymbolModel.key(replaced >= 0 ? ~replaced : last, 0);
        long wide = SymbolModel.key(replaced >= 0 ? -1 : 0, 1 << 10);
        int path = 1;
        for (int shift = 4; shift >= 0; shift -= 4) {
            int half = (value >> shift) & 15;
            path = path << 4 | halves.code(coder, half, narrow + path, wide + path);
        }
        return path & 0xFF;
    }
}
