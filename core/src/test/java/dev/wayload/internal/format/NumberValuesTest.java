package dev.wayload.internal.format;

import static dev.wayload.internal.format.Cells.assertRefused;
import static dev.wayload.internal.format.Cells.quoted;
import static dev.wayload.internal.format.Cells.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.internal.batch.Draws;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberValuesTest {
    @ParameterizedTest
    @CsvSource({
        "int8, -128, 127",
        "int16, -32768, 32767",
        "int32, -2147483648, 2147483647",
        "int64, -9223372036854775808, 9223372036854775807",
        "uint8, 0, 255",
        "uint16, 0, 65535",
        "uint32, 0, 4294967295",
        "uint64, 0, 18446744073709551615",
        "'\"decimal(18,0)\"', -999999999999999999, 999999999999999999"
    })
    void holdsItsLimitsAndRefusesTheNextNumber(String type, BigInteger min, BigInteger max) {
        for (String spelling : List.of("%s", "\"%s\"", "%s.0", "%se0")) {
            assertThat(read(type, spelling.formatted(min))).hasToString(min.toString());
            assertThat(read(type, spelling.formatted(max))).hasToString(max.toString());
            assertRefused(type, spelling.formatted(min.subtract(BigInteger.ONE)), "out of range");
            assertRefused(type, spelling.formatted(max.add(BigInteger.ONE)), "out of range");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            int32                       | 60.0                    | 60
            int32                       | 6e1                     | 60
            int32                       | "007"                   | 7
            int32                       | " +7 "                  | 7
            uint8                       | -0                      | 0
            'decimal(5,2)'              | ".00"                   | 0.00
            'decimal(5,2)'              | 999.99                  | 999.99
            'decimal(5,2)'              | 1.50000000000000000000  | 1.50
            'decimal(18,18)'            | -0.999999999999999999   | -0.999999999999999999
            'decimal(5,2)', round: true | 5.0000000000000003E-2   | 0.05
            'decimal(5,2)', round: true | -0.125                  | -0.13
            float32                     | 3.4028235e38            | 3.4028235E38
            float32                     | 1.4e-45                 | 1.4E-45
            float64                     | -1.7976931348623157e308 | -1.7976931348623157E308
            float64                     | 4.9e-324                | 4.9E-324
            float64                     | -0.0                    | -0.0
            float64                     | 0e-999                  | 0.0
            float64                     | "48.137"                | 48.137
            """)
    void readsEverySpellingOfANumberThatFits(String type, String json, String held) {
        assertThat(read(type, json)).hasToString(held);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            int32                       | 60.5                  | more digits after the point
            int64                       | 18446744073709551617  | out of range
            int64                       | 1e999999999           | out of range
            int32                       | "1,5"                 | a comma could mark
            int32                       | "-"                   | not a number
            int32                       | "0x10"                | not a number
            int32                       | "٣"                   | not a number
            int32                       | true                  | not a number
            int32                       | [1]                   | it is an object or array
            uint64                      | 0.5                   | more digits after the point
            'decimal(5,2)'              | 5.0000000000000003E-2 | give it round: true
            'decimal(5,2)'              | 1000                  | out of range
            'decimal(5,2)', round: true | 999.995               | out of range
            float32                     | 3.5e38                | out of range
            float32                     | 1e-46                 | out of range
            float64                     | -1e309                | out of range
            float64                     | 1e-400                | out of range
            float64                     | "NaN"                 | not a number
            float64                     | "Infinity"            | not a number
            float64                     | "5d"                  | not a number
            float64                     | "1,5"                 | a comma could mark
            """)
    void refusesANumberThatItWouldHaveToChange(String type, String json, String reason) {
        assertRefused(type, json, reason);
    }

    @Property(seed = "1", tries = 2000)
    void decimalsAgreeWithBigDecimal(@ForAll Random random) {
        int precision = random.nextInt(1, 19);
        int scale = random.nextInt(precision + 1);
        boolean round = random.nextBoolean();
        BigDecimal number = BigDecimal.valueOf(Draws.signed(random, 64), scale + random.nextInt(-4, 4));
        if (random.nextInt(4) == 0) number = number.setScale(number.scale() + random.nextInt(8));
        String text = random.nextBoolean() ? number.toPlainString() : number.toString();
        String type = "decimal, precision: " + precision + ", scale: " + scale + ", round: " + round;
        BigDecimal held = number.setScale(scale, RoundingMode.HALF_UP);
        String json = random.nextBoolean() ? text : quoted(text);

        if (!round && held.compareTo(number) != 0) assertRefused(type, json, "more digits");
        else if (held.precision() > precision) assertRefused(type, json, "out of range");
        else assertThat(read(type, json)).as("%s as %s", json, type).isEqualTo(held);
    }

    @Property(seed = "2", tries = 500)
    void floatsAgreeWithTheJdk(@ForAll Random random) {
        String text = BigDecimal.valueOf(Draws.signed(random, 64), random.nextInt(-15, 35))
                .toString();

        assertThat(read("float32", text)).isEqualTo(Float.valueOf(text));
        assertThat(read("float64", text)).isEqualTo(Double.valueOf(text));
    }
}
