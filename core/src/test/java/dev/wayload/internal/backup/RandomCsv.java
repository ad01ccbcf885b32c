package dev.wayload.internal.backup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import dev.wayload.internal.batch.Draws;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/// CSV as carelessly written as any that arrives: a table with odd spellings, broken lines and stray bytes.
final class RandomCsv {
    private static final List<String> ODDITIES = List.of(
            "",
            " ",
            "\"",
            "\"\"",
            "\"a\"\"b\"",
            "\"a\nb\"",
            "\r",
            "\n",
            ",",
            ";",
            "{}",
            "{.1}",
            "%",
            "%41",
            "\\",
            "\0",
            "\u00ff",
            "\u00c3\u00bc",
            "NA",
            "-",
            ".",
            "-0",
            "-0.0",
            "+1",
            "007",
            ".50",
            "5.",
            "1e5",
            "5.0000000000000003E-2",
            "1e999",
            "4.9e-324",
            "0.00001",
            "9223372036854775807",
            "-9223372036854775807",
            "123456789012345678901234.5",
            "2024-02-30",
            "0000-01-01",
            "2024-06-15T24:00:00Z",
            "2024-06-15 10:00:00.1234567",
            "9999-12-31T23:59:59-14:00");

    private RandomCsv() {}

    /// Its columns are named `c0`, `c1` and so on, and are at least two.
    static byte[] of(Random random, int records) {
        String separator = Draws.pick(random, List.of(",", ",", ";", "\t", ", ", " "));
        String lineEnd = Draws.pick(random, List.of("\n", "\n", "\r\n", "\r"));
        String quote = random.nextInt(4) == 0 ? "\"" : "";
        int oddOneIn = Draws.pick(random, List.of(3, 40, 1000));
        List<Supplier<String>> columns = Draws.listOf(2 + random.nextInt(5), () -> column(random));
        StringBuilder text =
                new StringBuilder(Draws.pick(random, List.of("", "", "\u00ef\u00bb\u00bf", "Fleet report" + lineEnd)));
        text.append(IntStream.range(0, columns.size()).mapToObj(i -> "c" + i).collect(joining(separator)));
        for (int record = 0; record < records; record++) {
            text.append(lineEnd)
                    .append(columns.stream()
                            .map(column -> random.nextInt(oddOneIn) == 0
                                    ? Draws.pick(random, ODDITIES)
                                    : quote + column.get() + quote)
                            .collect(joining(separator)));
        }
        return (text + (random.nextBoolean() ? lineEnd : "")).getBytes(ISO_8859_1);
    }

    static byte[] noise(Random random) {
        byte[] bytes = new byte[random.nextInt(300)];
        random.nextBytes(bytes);
        return random.nextBoolean()
                ? bytes
                : String.join("", Draws.listOf(random.nextInt(40), () -> Draws.pick(random, ODDITIES)))
                        .getBytes(ISO_8859_1);
    }

    private static Supplier<String> column(Random random) {
        List<String> zones = List.of("Z", "-06:00", "+0530", "+07");
        List<Supplier<String>> kinds = List.of(
                () -> "bus-" + random.nextInt(5),
                () -> Long.toString(random.nextLong() >> random.nextInt(8, 64)),
                () -> BigDecimal.valueOf(random.nextInt(-9999, 9999), 2).toString(),
                () -> BigDecimal.valueOf(random.nextInt(9999), random.nextInt(6))
                        .toPlainString()
                        .replace('.', ','),
                () -> Double.toString(random.nextFloat(-180, 180)),
                () -> Double.toString(random.nextGaussian() * Math.pow(10, random.nextInt(-9, 12))),
                () -> LocalDate.ofEpochDay(random.nextInt(-40_000, 40_000)).toString(),
                () -> "1969-12-31 23:59:%d.%d".formatted(random.nextInt(10, 60), random.nextInt(1_000_000)),
                () -> "2015-03-08T0%d:30:00%s".formatted(random.nextInt(10), Draws.pick(random, zones)));
        return Draws.pick(random, kinds);
    }
}
