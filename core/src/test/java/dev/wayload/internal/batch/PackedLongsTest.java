package dev.wayload.internal.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PackedLongsTest {
    @Property(seed = "1", tries = 1000)
    void givesBackValuesAndNullsAtEveryWidth(@ForAll Random random) {
        long base = Draws.signed(random, 64);
        int bits = Draws.pick(random, List.of(1, 8, 9, 16, 17, 32, 33, 64));
        int nullPercent = Draws.pick(random, List.of(0, 10, 100));
        List<Long> values = Draws.listOf(
                random.nextInt(200),
                () -> random.nextInt(100) < nullPercent ? null : base + Draws.signed(random, bits));

        assertThat(Internals.packAndRead(values)).isEqualTo(values);
    }
}
