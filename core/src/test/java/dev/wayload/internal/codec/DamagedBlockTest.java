package dev.wayload.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.codec.Fleet.Device;
import dev.wayload.internal.codec.Tables.Table;
import dev.wayload.internal.recipe.Roles;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class DamagedBlockTest {
    private final Table table = new Fleet(Tables.DEGREES, List.of(Device.FLOAT), 11, 48, 5).drive(new Random(1), 3, 30);
    private final byte[] block = table.encode();

    private void assertReported(byte[] damaged, String words) {
        assertThatThrownBy(() -> table.codec().decode(damaged))
                .isInstanceOf(DamagedBlockException.class)
                .hasMessageContaining(words);
    }

    private static byte[] withFittingChecksum(byte[] block) {
        int at = block.length - Integer.BYTES;
        Bytes.putInt(block, at, TraceCodec.checksum(block, at));
        return block;
    }

    @Example
    void everyFlippedBitIsReported() {
        for (int bit = 0; bit < block.length * Byte.SIZE; bit++) {
            byte[] damaged = block.clone();
            damaged[bit / Byte.SIZE] ^= (byte) (1 << (bit % Byte.SIZE));
            assertReported(damaged, "checksum");
        }
    }

    @Example
    void everyOtherLengthIsReported() {
        for (int length = 0; length < block.length + 9; length++)
            if (length != block.length) assertReported(Arrays.copyOf(block, length), "damaged");
    }

    @Property(tries = 400, seed = "1")
    void damageThatTheChecksumMissesNeverGivesWrongValues(@ForAll long seed) {
        Random random = new Random(seed);
        Table any = random.nextBoolean() ? table : Tables.arbitrary(random);
        byte[] damaged = any.encode();
        damaged[random.nextInt(damaged.length)] ^= (byte) (1 + random.nextInt(255));
        try {
            any.assertDecodedFrom(withFittingChecksum(damaged));
        } catch (DamagedBlockException e) {
            assertThat(e).hasMessageStartingWith("The block ");
        }
    }

    @Example
    void aNewerVersionIsNamed() {
        block[0] = 2;
        assertReported(withFittingChecksum(block), "format version 2");
    }

    @Example
    void anotherTablesBlockIsRefused() {
        assertReported(
                new TraceCodec(table.fields(), new Roles("id", null, null, null, null)).encode(table.rows()),
                "other column types or roles");
    }
}
