package dev.wayload.internal.orc;

import dev.wayload.FileFormat;
import dev.wayload.internal.format.FormatLibrary;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.testing.Dump;
import dev.wayload.testing.EveryType;
import dev.wayload.testing.Installed;
import dev.wayload.testing.Program;
import dev.wayload.testing.TestLake;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/// A lake with a table of every type, and ways to read a file back.
abstract class OrcFixture {
    Path temp;
    TestLake lake;

    @BeforeEach
    final void load(@TempDir Path folder) {
        temp = folder;
        lake = new TestLake(temp);
        lake.run(EveryType.RECIPE, Dump.write(temp.resolve("things.json"), EveryType.RECORDS));
    }

    final Path export(String sql, String name) {
        Path file = temp.resolve(name);
        lake.open().export(sql, file);
        return file;
    }

    /// The file as SQL, by way of its library and a Parquet copy.
    final String readBack(Path file) throws IOException, SQLException {
        FormatLibrary library = FormatLibrary.of(file.toString().endsWith(".orc") ? FileFormat.ORC : FileFormat.ARROW);
        String copy = "'" + file + ".parquet'";
        try (Connection duck = DuckDb.open()) {
            return library.read(duck, file, FormatLibrary.Need.ALL, () -> {
                DuckDb.execute(duck, "COPY (FROM " + FormatLibrary.VIEW + ") TO " + copy);
                return copy;
            });
        }
    }

    /// Runs Python, with pyarrow at hand, in the test's folder.
    final String python(String code) {
        String imports = "import pyarrow as pa, pyarrow.orc as orc, pyarrow.parquet as pq, datetime as dt\n";
        return Program.run(temp, Installed.by("install-readers", temp), "-c", imports + code)
                .expect(0)
                .out()
                .strip();
    }
}
