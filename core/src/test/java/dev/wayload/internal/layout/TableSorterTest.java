package dev.wayload.internal.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.internal.batch.Draws;
import dev.wayload.internal.batch.Internals;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;

/// The oracle is the JDK's stable sort. Every row ends in its number, so that ties in the wrong order show.
class TableSorterTest {
    private static final long NO_SPILL = Long.MAX_VALUE;

    private Path spills;

    @BeforeProperty
    void createFolder() throws IOException {
        spills = Files.createTempDirectory("spills");
    }

    @AfterProperty
    void leavesNoSpillFiles() throws IOException {
        Files.delete(spills);
    }

    @Property(seed = "1", tries = 200)
    void sortsEveryTypeStablyWithNullLast(@ForAll Random random) throws IOException {
        sortsRandomTable(random, random.nextInt(1, 6), 300, NO_SPILL);
    }

    @Property(seed = "2", tries = 40)
    void givesTheSameOrderWhenItSpills(@ForAll Random random) throws IOException {
        sortsRandomTable(random, random.nextInt(2, 12), 150, Draws.pick(random, List.of(5_000L, 20_000L, 100_000L)));
    }

    /// A merge takes 64 files, so 191 leave two merged files and 63 others, which are still one too many.
    @Property(seed = "3", tries = 2)
    void givesTheSameOrderAfterMergesOfMerges(@ForAll Random random) throws IOException {
        sortsRandomTable(random, 191, 6, 1);
    }

    @Example
    void sortsNumbersThatAreTooManyForADictionary() throws IOException {
        Random random = new Random(4);
        Supplier<Object> wide = () -> random.nextInt(50) == 0 ? null : random.nextLong();
        Supplier<Object> floats = () -> random.nextInt(50) == 0 ? null : random.nextGaussian();
        Supplier<Object> narrow = () -> 1_700_000_000L + random.nextInt(1 << 24);
        List<List<List<Object>>> batches = batches(3, () -> 95_000, List.of(wide, floats, narrow));

        for (int key = 0; key < 3; key++) {
            String table = "columns: {c0: int64, c1: float64, c2: int64, n: int64}, sort: c" + key;
            assertSorted(Internals.sort(table, batches, false, NO_SPILL, spills), batches, List.of(key));
        }
    }

    /// From this size on, each batch's cells are put in order before they are coded.
    @Property(seed = "6", tries = 6)
    void keepsRowsTogetherInALargeTable(@ForAll Random random) throws IOException {
        sortsRandomTable(random, random.nextInt(30, 40), Arrangement.MIN_ROWS / 10, NO_SPILL);
    }

    @Property(seed = "5", tries = 50)
    void startsAPartitionWhereverItsValueChanges(@ForAll Random random) throws IOException {
        Draws.Type day = new Draws.Type("int8", source -> source.nextLong(4));
        List<List<List<Object>>> batches = batches(
                3, () -> random.nextInt(1, 100), List.of(column(random, Draws.TYPES.get(1)), column(random, day)));
        String table = "columns: {a: int8, day: int8, n: int64}, partition: day, sort: [a, day]";

        Internals.Sorted sorted = Internals.sort(table, batches, random.nextBoolean(), NO_SPILL, spills);

        assertSorted(sorted, batches, List.of(1, 0));
        List<List<Object>> rows = sorted.rows();
        assertThat(sorted.partitionStarts())
                .isEqualTo(IntStream.rangeClosed(0, rows.size())
                        .filter(row -> row % rows.size() == 0
                                || compare(
                                                rows.get(row - 1).get(1),
                                                rows.get(row).get(1))
                                        != 0)
                        .boxed()
                        .toList());
    }

    private void sortsRandomTable(Random random, int batchCount, int maxBatchRows, long budgetBytes)
            throws IOException {
        List<Draws.Type> types = Draws.listOf(4, () -> Draws.pick(random, Draws.TYPES));
        List<Integer> keys = IntStream.range(0, random.nextInt(4)).boxed().toList();
        String table = "columns: {c0: %s, c1: %s, c2: %s, c3: %s, n: int64}, sort: "
                        .formatted(types.stream().map(Draws.Type::yaml).toArray())
                + keys.stream().map(key -> "c" + key).toList();
        List<List<List<Object>>> batches = batches(
                batchCount,
                () -> random.nextInt(1, maxBatchRows),
                types.stream().map(type -> column(random, type)).toList());

        assertSorted(Internals.sort(table, batches, random.nextBoolean(), budgetBytes, spills), batches, keys);
    }

    /// Constant, repetitive or varied, and with no, some or only NULLs.
    private static Supplier<Object> column(Random random, Draws.Type type) {
        List<Object> pool = Draws.listOf(
                Draws.pick(random, List.of(1, 3, 30, 500)), () -> type.values().apply(random));
        int nullPercent = Draws.pick(random, List.of(0, 0, 1, 20, 20, 100));
        return () -> random.nextInt(100) < nullPercent ? null : Draws.pick(random, pool);
    }

    private static List<List<List<Object>>> batches(int count, Supplier<Integer> rows, List<Supplier<Object>> columns) {
        long[] number = {0};
        return Draws.listOf(
                count,
                () -> Draws.listOf(rows.get(), () -> {
                    List<Object> row = new ArrayList<>();
                    for (Supplier<Object> column : columns) row.add(column.get());
                    row.add(number[0]++);
                    return row;
                }));
    }

    private static void assertSorted(Internals.Sorted sorted, List<List<List<Object>>> batches, List<Integer> keys) {
        Comparator<List<Object>> order = (_, _) -> 0;
        for (int key : keys) order = order.thenComparing(row -> row.get(key), TableSorterTest::compare);
        assertThat(sorted.rows())
                .isEqualTo(batches.stream().flatMap(List::stream).sorted(order).toList());
    }

    /// As in SQL, the two floating zeros are equal and text goes by code point.
    @SuppressWarnings("unchecked")
    private static int compare(Object left, Object right) {
        if (left == null || right == null) return Boolean.compare(left == null, right == null);
        return switch (left) {
            case String text -> Arrays.compareUnsigned(text.getBytes(UTF_8), ((String) right).getBytes(UTF_8));
            case Float number -> Float.compare(number + 0f, (Float) right + 0f);
            case Double number -> Double.compare(number + 0.0, (Double) right + 0.0);
            default -> ((Comparable<Object>) left).compareTo(right);
        };
    }
}
