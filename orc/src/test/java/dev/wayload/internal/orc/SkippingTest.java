package dev.wayload.internal.orc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.internal.format.FormatLibrary;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// `compare` hands ORC the columns and the bound of its queries.
class SkippingTest extends OrcFixture {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            range                                      | 10000
            DATE '1970-01-01' + range::INTEGER         | 10000
            make_timestamp(range * 1000001)            | 10000010000
            make_timestamp(range * 1000001)::TIMESTAMPTZ | 10000010000
            """)
    void onlyTheRowGroupsThatReachTheBoundAreRead(String value, long highest) throws IOException, SQLException {
        Path file = export("SELECT range AS unused, " + value + " AS \"a.b\" FROM range(50000)", "a.orc");
        long rows = 0;

        try (OrcSource source =
                new OrcSource(file, new FormatLibrary.Need(Set.of("a.b"), new FormatLibrary.Bound("a.b", highest)))) {
            for (int size; (size = source.next().size) > 0; ) rows += size;
            assertThat(source.columns()).containsExactly(1);
        }

        assertThat(rows).isEqualTo(20_000);
    }
}
