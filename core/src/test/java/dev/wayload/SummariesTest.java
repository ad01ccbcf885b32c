package dev.wayload;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.testing.Dump;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SummariesTest extends LakeFixture {
    private static final String RECIPE = """
            name: rides
            tables:
              rides:
                files: "*.csv"
                columns:
                  line: string
                  stop: int64
                  seen: {type: timestamp, format: epoch_seconds}
                  count: int64
                  fare: "decimal(9,2)"
                  km: float32
                  cell: uint64
                steps:
                  - derive:
                      day: {day_of: seen, zone: America/Havana, store: false}
            summaries:
              totals:
                of: rides
                by: [line, stop, day]
                columns:
                  rides: count(*)
                  lines: count(line)
                  paid: count(fare)
                  fares: sum(fare)
                  mean_km: avg(km)
                  least_km: min(km)
                  least: min(count)
                  most: max(count)
                  last_cell: max(cell)
            """;

    @ParameterizedTest
    @CsvSource({"1, 3, 2000", "2, 100000, 120000"})
    void equalsAGroupBy(long seed, int stops, int rows) {
        Random random = new Random(seed);
        for (int file = 0; file < 2; file++) {
            StringBuilder text = new StringBuilder("line,stop,seen,count,fare,km,cell\n");
            for (int row = 0; row < rows; row++) {
                // Havana's clocks went back over midnight on this day.
                Object[] values = {
                    "U" + random.nextInt(3),
                    random.nextInt(stops),
                    1_604_203_200 + random.nextInt(-90_000, 90_000),
                    List.of(Long.MIN_VALUE, Long.MAX_VALUE, random.nextLong()).get(random.nextInt(3)),
                    random.nextInt(-999, 999) / 4.0,
                    random.nextInt(-999, 999) / 8.0,
                    Long.toUnsignedString(random.nextLong())
                };
                text.append(Arrays.stream(values)
                        .map(value -> random.nextInt(9) == 0 ? "" : value.toString())
                        .collect(joining(",", "", "\n")));
            }
            lake.load(RECIPE, Dump.write(in.resolve(file + ".csv"), text.toString()))
                    .memory(192 << 20)
                    .run();
        }

        assertThat(lake.digest("(SELECT * EXCLUDE (_input) FROM totals)")).isEqualTo(lake.digest("""
                        (SELECT line, stop, timezone('America/Havana', seen)::DATE, count(*), count(line), count(fare),
                            sum(fare)::DECIMAL(18, 2), avg(km), min(km), min(count), max(count), max(cell) FROM rides GROUP BY ALL)"""));
        lake.assertSound();
    }

    @Test
    void refusesASumThatOverflows() {
        Dump.write(in.resolve("a.csv"), "line,count\nU1,9223372036854775807\nU1,1\n");

        assertThatThrownBy(() -> lake.run(RECIPE.replace("min(count)", "sum(count)"), in))
                .hasMessageContaining("sum of count is out of range");
    }

    @ParameterizedTest
    @CsvSource({"int64, 9223372036854775807", "float64, 1e308", "'decimal(18,0)', 999999999999999999"})
    void refusesASumThatOverflowsOnlyAcrossInputs(String type, String value) {
        String recipe = RECIPE.replace("min(count)", "sum(count)").replace("count: int64", "count: " + type);
        lake.run(recipe, Dump.write(in.resolve("a.csv"), "line,count\nU1," + value + "\n"));
        Dump.write(in.resolve("b.csv"), "line,count\nU1," + value + "\nU1,0\n");

        assertThatThrownBy(() -> lake.run(recipe, in)).hasMessageContaining("sum of count is out of range");
        assertThat(lake.lines("SELECT rides FROM totals")).containsExactly("1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            of: rides       | of: ride              | Did you mean 'rides'?
            count(fare)     | median(fare)          | There is no aggregate 'median'
            count(fare)     | count(fare) + 1       | Write one aggregate
            count(fare)     | sum(line)             | Cannot add up line
            count(fare)     | box(km)               | box(lon, lat)
            count(fare)     | west(stop)            | A point needs degrees
            paid:           | Stop:                 | is taken
            totals:         | Rides:                | is taken
            stop: int64     | 'stop: {type: int64, store: false}' | Store stop
            day_of: seen    | day_of: stop          | This needs a timestamp
            zone: America/Havana, | ''              | 'zone:'' is missing'
            """)
    void namesMistakes(String part, String wrong, String message) {
        assertThatThrownBy(() -> lake.run(RECIPE.replace(part, wrong), in))
                .isInstanceOf(RecipeException.class)
                .hasMessageContaining(message);
    }
}
