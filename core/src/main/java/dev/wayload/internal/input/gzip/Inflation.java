package dev.wayload.internal.input.gzip;

import dev.wayload.internal.batch.Bytes;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/// Decodes deflate streams (RFC 1951), a window at a time.
final class Inflation {
    private static final int HISTORY_BYTES = 1 << 15;
    private static final int MAX_WINDOW_BYTES = 1 << 18;

    /// Room past the window's end for the longest match, and the words that are written beyond it.
    private static final int SLACK_BYTES = 258 + 32;

    /// What each step of the quick loop copies, whatever its length.
    private static final int COPIED_BYTES = 3 * Long.BYTES;

    private final BitInput input;

    /// It starts small, since many files are.
    private byte[] window = new byte[HISTORY_BYTES + SLACK_BYTES];

    private int end;
    private boolean lastBlock;
    private int storedBytes;

    /// Null outside a compressed block.
    private @Nullable BlockCodes codes;

    private @Nullable BlockCodes fixedCodes;

    Inflation(BitInput input) {
        this.input = input;
    }

    static IOException invalid(String cause) {
        return new IOException("its gzip data is invalid: " + cause);
    }

    void startStream() {
        end = 0;
        lastBlock = false;
    }

    boolean isFinished() {
        return lastBlock && codes == null && storedBytes == 0;
    }

    /// Decodes more of the stream. The result is valid until the next call.
    ByteBuffer next() throws IOException {
        if (end >= window.length - SLACK_BYTES) slide();
        int start = end;
        int limit = window.length - SLACK_BYTES;
        while (end < limit && !isFinished()) {
            if (codes != null) {
                decodeCommon(codes.steps, codes.distances, limit);
                if (end < limit) decodeOne(codes);
            } else if (storedBytes > 0) {
                int count = input.readBytes(window, end, Math.min(storedBytes, limit - end));
                end += count;
                storedBytes -= count;
            } else {
                startBlock();
            }
        }
        return ByteBuffer.wrap(window, start, end - start);
    }

    private void slide() {
        byte[] old = window;
        if (old.length < MAX_WINDOW_BYTES) window = new byte[MAX_WINDOW_BYTES];
        System.arraycopy(old, end - HISTORY_BYTES, window, 0, HISTORY_BYTES);
        end = HISTORY_BYTES;
    }

    private void startBlock() throws IOException {
        lastBlock = input.read(1) == 1;
        switch (input.read(2)) {
            case 0 -> {
                input.skipToByte();
                storedBytes = input.read(16);
                if ((storedBytes ^ input.read(16)) != 0xFFFF) throw invalid("a block's length is wrong");
            }
            case 1 -> {
                if (fixedCodes == null) fixedCodes = BlockCodes.fixed();
                codes = fixedCodes;
            }
            case 2 -> codes = BlockCodes.read(input);
            default -> throw invalid("a block's type is unknown");
        }
    }

    /// Decodes until the tables cannot tell, or the input's buffer or the window nears its end.
    ///
    /// Whether a literal or a match comes next cannot be predicted, and zlib loses most of its time on that branch.
    /// Here both take the same instructions, and masks cancel the half that does not apply.
    private void decodeCommon(int[] steps, int[] distances, int limit) throws IOException {
        byte[] source = input.buffer;
        byte[] target = window;
        int sourceLimit = input.limit - 2 * Long.BYTES;
        int in = input.position / Byte.SIZE;
        if (in >= sourceLimit) return;
        long bits = Bytes.longAt(source, in) >>> input.position % Byte.SIZE;
        int count = 56 - input.position % Byte.SIZE;
        in += 7;
        int out = end;
        while (in < sourceLimit && out < limit) {
            // A step takes at most 34 of 56 bits, so the next one need not wait for the refill.
            int step = steps[(int) bits & (steps.length - 1)];
            bits |= Bytes.longAt(source, in) << count;
            in += (63 - count) >>> 3;
            count |= 56;
            int match = step >> 31;
            long rest = bits >>> step;
            int far = distances[(int) rest & (distances.length - 1)] & match;
            if ((far | (step & ~match)) == 0) break;
            bits = rest >>> far;
            count -= (step + far) & 63;
            int distance = (far >>> 16) + (int) ((rest & ~(-1L << far)) >>> (far >>> 8));
            int length = step >>> BlockCodes.LENGTH_SHIFT & BlockCodes.LENGTH_MASK;
            int from = (out - distance) & match;
            if ((from | ((distance - Long.BYTES) & match) | (COPIED_BYTES - length)) < 0) {
                copy(out, distance, length);
            } else {
                long literals = (char) (step >>> BlockCodes.LITERALS_SHIFT);
                Bytes.putLong(target, out, (Bytes.longAt(target, from) & match) | literals);
                Bytes.putLong(target, out + 8, Bytes.longAt(target, from + 8));
                Bytes.putLong(target, out + 16, Bytes.longAt(target, from + 16));
            }
            out += length;
        }
        input.position = in * Byte.SIZE - count;
        end = out;
    }

    private void decodeOne(BlockCodes block) throws IOException {
        int symbol = block.stepCode.read(input);
        if (symbol < BlockCodes.END_OF_BLOCK) {
            window[end++] = (byte) symbol;
        } else if (symbol == BlockCodes.END_OF_BLOCK) {
            codes = null;
        } else {
            int length = BlockCodes.readLength(symbol, input);
            copy(end, block.readDistance(input), length);
            end += length;
        }
    }

    /// A match may overlap itself, and then repeats: each copy doubles what the next can take.
    private void copy(int to, int distance, int length) throws IOException {
        if (distance > to) throw invalid("a match lies before the start");
        for (int done = 0, count; done < length; done += count) {
            count = Math.min(length - done, distance + done);
            System.arraycopy(window, to - distance, window, to + done, count);
        }
    }
}
