package dev.wayload.internal.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.internal.batch.Draws;
import dev.wayload.internal.batch.Internals;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class HybridEncoderTest {
    @Property(seed = "1", tries = 1000)
    void writesWhatTheSpecificationDecodes(@ForAll Random random) {
        int bitWidth = Draws.pick(random, List.of(1, 8, 16, 24, 32));
        IntStream.Builder runs = IntStream.builder();
        for (int run = random.nextInt(30); run > 0; run--) {
            int value = random.nextInt() >>> (Integer.SIZE - bitWidth);
            int length = Draws.pick(random, List.of(1, 1, 1, 2, 7, 8, 9, 63, 64, 65, 71, 72, 200));
            for (int i = 0; i < length; i++) runs.add(value);
        }
        int[] values = runs.build().toArray();

        int[] decoded = decode(ByteBuffer.wrap(Internals.encodeHybrid(values, bitWidth)), bitWidth);

        assertThat(decoded.length).as("the last group may be padded").isBetween(values.length, values.length + 7);
        assertThat(Arrays.copyOf(decoded, values.length)).isEqualTo(values);
    }

    @Example
    void writesALongRepeatAsOneRun() {
        int[] values = new int[300];
        Arrays.fill(values, 0x0102);

        assertThat(Internals.encodeHybrid(values, 16)).containsExactly(0xD8, 0x04, 0x02, 0x01);
    }

    /// Parquet's "Run Length Encoding / Bit-Packing Hybrid", a bit at a time.
    private static int[] decode(ByteBuffer in, int bitWidth) {
        IntStream.Builder values = IntStream.builder();
        while (in.hasRemaining()) {
            int header = varint(in);
            boolean packed = (header & 1) == 1;
            byte[] bytes = new byte[packed ? (header >> 1) * bitWidth : Math.ceilDiv(bitWidth, 8)];
            in.get(bytes);
            BitSet bits = BitSet.valueOf(bytes);
            for (int i = 0; i < (header >> 1) * (packed ? 8 : 1); i++) {
                int value = 0;
                for (int bit = 0; bit < bitWidth; bit++)
                    if (bits.get((packed ? i * bitWidth : 0) + bit)) value |= 1 << bit;
                values.add(value);
            }
        }
        return values.build().toArray();
    }

    private static int varint(ByteBuffer in) {
        byte first = in.get();
        return first >= 0 ? first : (first & 0x7F) | varint(in) << 7;
    }
}
