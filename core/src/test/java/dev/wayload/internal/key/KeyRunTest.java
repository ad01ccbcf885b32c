package dev.wayload.internal.key;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyRunTest {
    @TempDir
    Path scratch;

    private record Entry(long hash, int tail, int input) {}

    private static final Comparator<Entry> BY_KEY =
            Comparator.comparing(Entry::hash, Long::compareUnsigned).thenComparingInt(Entry::tail);

    /// With repeated keys, keys that differ only in their tails, and both ends of the range.
    private static List<Entry> entries(Random random, int count) {
        List<Entry> entries = new ArrayList<>();
        for (int input = 1; input <= count; input++) {
            long hash = switch (input == 1 ? 9 : random.nextInt(10)) {
                case 0, 1 -> entries.get(random.nextInt(entries.size())).hash;
                case 2 -> random.nextInt(500) == 0 ? random.nextInt(3) - 1 : random.nextLong();
                default -> random.nextLong();
            };
            entries.add(new Entry(hash, random.nextInt(3) - 1, input));
        }
        return entries;
    }

    private static KeyBlock block(List<Entry> entries) {
        KeyBlock block = new KeyBlock(0);
        for (Entry entry : entries) block.add(entry.hash, entry.tail, entry.input, 0, 0, 0);
        return block;
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "1, 1", "7, 3", "5000, 1", "100000, 5", "60000, 70"})
    void mergesAsAStableSortDoesAndFindsEachKeysFirstEntry(int count, int parts) throws IOException {
        Random random = new Random(count);
        List<Entry> entries = entries(random, count);
        List<KeyRun> runs = new ArrayList<>();
        for (int part = 0; part < parts; part++)
            runs.add(KeyRun.sorting(
                    block(entries.subList(count * part / parts, count * (part + 1) / parts)), KeyRunTest::keepAll));
        List<Entry> sorted = entries.stream().sorted(BY_KEY).toList();

        List<Entry> merged = new ArrayList<>();
        try (KeyRun joined = KeyMerge.join(runs, scratch, KeyRunTest::keepAll)) {
            KeyMerge.forEachBlock(List.of(joined), block -> {
                for (int entry = 0; entry < block.size(); entry++)
                    merged.add(new Entry(block.hash(entry), block.hashTail(entry), block.input(entry)));
            });
            Map<Entry, Long> firsts = new TreeMap<>(BY_KEY);
            for (int place = 0; place < count; place++) firsts.putIfAbsent(sorted.get(place), (long) place);
            List<Entry> wanted = new ArrayList<>(entries);
            wanted.addAll(entries(random, 1000));

            assertThat(merged.equals(sorted)).isTrue();
            assertThat(joined.find(block(wanted)))
                    .isEqualTo(wanted.stream()
                            .mapToLong(entry -> firsts.getOrDefault(entry, -1L))
                            .toArray());
        }
        assertThat(scratch).isEmptyDirectory();
    }

    /// As when thousands of small inputs each bring the same keys. Going through them one by one would take hours.
    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void findsAnInputAmongVeryManyEntriesOfOneKey() {
        KeyBlock even = new KeyBlock(0);
        KeyBlock all = new KeyBlock(0);
        for (long hash : new long[] {7, 1L << 62}) {
            for (int input = 1; input <= 400_001; input++) {
                all.add(hash, 0, input, 0, 0, 0);
                if (input % 2 == 0) even.add(hash, 0, input, 0, 0, 0);
            }
        }
        KeyRun run = KeyRun.sorting(even, KeyRunTest::keepAll);

        long[] firsts = run.find(all);

        assertThat(IntStream.range(0, all.size())
                        .filter(entry -> run.hasOfInput(firsts[entry], all, entry) != (all.input(entry) % 2 == 0)))
                .isEmpty();
    }

    @Test
    void claimsHoldTwoEntriesOfAKeyWithManyRows() {
        KeyBlock rows = new KeyBlock(0);
        for (int version = 0; version < 1000; version++) rows.add(7, 0, KeyBlock.NO_INPUT, version, 0, 0);

        assertThat(Claims.of(rows).size()).isEqualTo(2);
    }

    private static void keepAll(KeyBlock entries, int from, int to, KeyBlock kept) {
        for (int entry = from; entry < to; entry++) kept.add(entries, entry);
    }
}
