package dev.wayload.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LineOrdersTest {
    @TempDir
    Path temp;

    @Test
    void theSeedDecidesAYearOfRowsInTheOrderOfTheirDates() throws IOException {
        List<String> lines = Files.readAllLines(new LineOrders(5000, 1).write(temp));

        assertThat(Files.readAllLines(new LineOrders(5000, 1).write(temp))).isEqualTo(lines);
        assertThat(Files.readAllLines(new LineOrders(5000, 2).write(temp))).isNotEqualTo(lines);
        assertThat(lines).hasSize(5001).allMatch(line -> line.split(",", -1).length == 17);
        assertThat(lines.stream().skip(1).map(line -> line.split(",", -1)[5]).toList())
                .isSorted()
                .startsWith("1995-01-01")
                .endsWith("1995-12-31");
    }
}
