package dev.wayload.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.internal.sql.DuckDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FullScanTest {
    @TempDir
    Path temp;

    @BeforeEach
    void writeTable() throws Exception {
        try (Connection duck = DuckDb.open()) {
            DuckDb.execute(duck, "COPY (SELECT range / 10 AS lon FROM range(100)) TO '" + temp + "/a.parquet'");
        }
    }

    @Test
    void acceptsTheSameRowsInAnyOrder() throws IOException {
        assertThat(judge("0.1 0.0 0.2")).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.0 0.1", "0.0 0.1 0.2 0.2", "0.0 0.1 0.20000000000000004"})
    void refusesARowThatIsMissingDoubledOrOffByABit(String values) {
        assertThatThrownBy(() -> judge(values)).hasMessageContaining("A full scan finds 3 rows");
    }

    private long judge(String values) throws IOException {
        Path csv = Files.writeString(temp.resolve("found.csv"), "lon\n" + values.replace(' ', '\n'));
        return new FullScan(temp, "lon").requireSameRows(csv, "lon < 0.25");
    }
}
