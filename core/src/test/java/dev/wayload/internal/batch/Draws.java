package dev.wayload.internal.batch;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/// Random values that favour the awkward ones.
public final class Draws {
    private static final List<String> PIECES = List.of(
            "a",
            "b",
            "Marienplatz",
            " ",
            "\"",
            "\\",
            "/",
            "\n",
            "\t",
            "\0",
            "\177",
            "ü",
            "€",
            "ﬁ",
            "🚋",
            "{",
            "}",
            "[",
            "]",
            ",",
            ":",
            "007");

    /// A column's type as a recipe spells it, and a source of its values.
    public record Type(String yaml, Function<Random, Object> values) {}

    public static final List<Type> TYPES = List.of(
            new Type("bool", Random::nextBoolean),
            new Type("int8", random -> signed(random, 8)),
            new Type("int16", random -> signed(random, 16)),
            new Type("int32", random -> signed(random, 32)),
            new Type("int64", random -> signed(random, 64)),
            new Type("uint8", random -> signed(random, 8) & 0xFF),
            new Type("uint16", random -> signed(random, 16) & 0xFFFF),
            new Type("uint32", random -> signed(random, 32) & 0xFFFFFFFFL),
            new Type("uint64", random -> new BigInteger(Long.toUnsignedString(signed(random, 64)))),
            new Type("float32", random -> (float) floating(random, 30)),
            new Type("float64", random -> floating(random, 300)),
            new Type("'decimal(9,2)'", random -> BigDecimal.valueOf(signed(random, 30), 2)),
            new Type("'decimal(18,6)'", random -> BigDecimal.valueOf(signed(random, 60), 6)),
            new Type("string", Draws::text),
            new Type("date", random -> LocalDate.ofEpochDay(signed(random, 19))),
            new Type("timestamp", random -> Instant.EPOCH.plus(signed(random, 53), ChronoUnit.MICROS)));

    private Draws() {}

    public static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    public static <T> List<T> listOf(int count, Supplier<T> values) {
        return Stream.generate(values).limit(count).toList();
    }

    /// A number of at most so many bits: of any length, and now and then the least or greatest.
    public static long signed(Random random, int bits) {
        return switch (random.nextInt(12)) {
            case 0 -> Long.MIN_VALUE >> (Long.SIZE - bits);
            case 1 -> Long.MAX_VALUE >> (Long.SIZE - bits);
            default -> random.nextLong() >> (Long.SIZE - 1 - random.nextInt(bits));
        };
    }

    public static String text(Random random) {
        return String.join("", listOf(random.nextInt(random.nextInt(10) == 0 ? 60 : 5), () -> pick(random, PIECES)));
    }

    private static double floating(Random random, int maxExponent) {
        if (random.nextInt(8) == 0) return random.nextBoolean() ? 0.0 : -0.0;
        return random.nextGaussian() * Math.pow(10, random.nextInt(-maxExponent, maxExponent));
    }
}
