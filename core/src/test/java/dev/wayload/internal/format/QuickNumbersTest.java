package dev.wayload.internal.format;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.internal.batch.Draws;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/// The quick ways to read numbers, against the JDK's. Each may decline a rare case, but must never differ.
class QuickNumbersTest {
    private static final int CASES = 500;

    @Property(seed = "1", tries = 100)
    void decimalTextTakesExactlyThePlainNumbers(@ForAll Random random) {
        DecimalText reader = new DecimalText();
        for (int i = 0; i < CASES; i++) {
            byte[] bytes = new byte[40];
            for (int at = 0; at < bytes.length; at++) bytes[at] = (byte) ('0' + random.nextInt(10));
            int length = random.nextInt(1, 23);
            if (random.nextBoolean()) bytes[0] = '-';
            if (random.nextBoolean()) bytes[random.nextInt(length)] = '.';
            if (random.nextInt(4) == 0) bytes[random.nextInt(length)] = (byte) random.nextInt(256);
            bytes[length] = (byte) ",.\n\"".charAt(random.nextInt(4));
            String text = new String(bytes, 0, length, US_ASCII);
            boolean plain = text.matches("-?\\d*\\.?\\d*")
                    && text.replaceAll("\\D", "").matches("\\d{1,18}")
                    && !text.matches("-[0.]*");

            long digits = reader.digits(bytes, 0, length, '.');

            assertThat(digits == DecimalText.NOT_PLAIN ? null : BigDecimal.valueOf(digits, reader.fraction()))
                    .as(text)
                    .isEqualTo(plain ? new BigDecimal(text) : null);
        }
    }

    @Property(seed = "2", tries = 100)
    void toDoubleRoundsAsTheJdkDoes(@ForAll Random random) {
        int answered = 0;
        for (int i = 0; i < CASES; i++) {
            BigDecimal number = random.nextBoolean()
                    ? BigDecimal.valueOf(Draws.signed(random, 64), random.nextInt(19))
                    : halfway(random.nextDouble(1, 1e3) * Math.pow(10, random.nextInt(15)), Math::ulp);

            double value = ScaledNumbers.toDouble(number.unscaledValue().longValueExact(), number.scale());

            if (Double.isNaN(value)) continue;
            assertThat(value).as("%s", number).isEqualTo(Double.parseDouble(number.toString()));
            answered++;
        }
        assertThat(answered).isGreaterThan(CASES / 2);
    }

    @Property(seed = "3", tries = 40)
    void aFloatIsNotRoundedTwice(@ForAll Random random) {
        for (int i = 0; i < CASES; i++) {
            BigDecimal number = halfway(random.nextFloat(1, 1000), value -> Math.ulp((float) value));
            double value = Double.parseDouble(number.toString());

            assertThat(ScaledNumbers.narrowsSafely(value) && (float) value != Float.parseFloat(number.toString()))
                    .as("%s", number)
                    .isFalse();
        }
    }

    @Property(seed = "4", tries = 100)
    void ofDoubleGivesTheShortestDecimal(@ForAll Random random) {
        int answered = 0;
        for (int i = 0; i < CASES; i++) {
            int scale = random.nextInt(17);
            boolean round = random.nextBoolean();
            double exact = BigDecimal.valueOf(Draws.signed(random, 56), scale + random.nextInt(3))
                    .doubleValue();
            double value = random.nextInt(4) == 0 ? Math.nextUp(exact) : exact;

            long scaled = ScaledNumbers.ofDouble(value, scale, round);

            if (scaled == ScaledNumbers.UNKNOWN) continue;
            assertThat(BigDecimal.valueOf(scaled, scale))
                    .isEqualTo(BigDecimal.valueOf(value)
                            .setScale(scale, round ? RoundingMode.HALF_UP : RoundingMode.UNNECESSARY));
            answered++;
        }
        assertThat(answered).isGreaterThan(CASES / 4);
    }

    /// The 18 digits nearest to the middle between a value and the next.
    private static BigDecimal halfway(double value, DoubleUnaryOperator gap) {
        return new BigDecimal(value)
                .add(new BigDecimal(gap.applyAsDouble(value) / 2))
                .round(new MathContext(18));
    }
}
