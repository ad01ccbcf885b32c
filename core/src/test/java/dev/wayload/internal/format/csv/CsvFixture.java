package dev.wayload.internal.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.testing.Dump;
import dev.wayload.testing.Reading;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/// Reads CSV text as a table would.
abstract class CsvFixture {
    static final String COLUMNS = "columns: {id: int32, stop: string, km: float64}";

    @TempDir
    Path folder;

    final Reading read(String text) {
        return read(COLUMNS, text);
    }

    final Reading read(String tableKeys, String text) {
        return read(tableKeys, text.getBytes(UTF_8));
    }

    final Reading read(String tableKeys, byte[] bytes) {
        return Reading.of(Dump.write(folder.resolve("a.csv"), bytes), tableKeys);
    }

    static String with(String csvOptions) {
        return "csv: {" + csvOptions + "}, " + COLUMNS;
    }
}
