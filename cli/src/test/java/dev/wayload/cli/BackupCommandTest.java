package dev.wayload.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class BackupCommandTest extends CommandFixture {
    @Test
    void aBackupIsMadeOnceAndExportedAsItWas() {
        Path csv = Dump.write(in.resolve("a.csv"), "id,note\r\n1,=1+1\r\nbroken");
        Path backup = temp.resolve("backup");

        assertThat(wayload("backup", in, "--to", backup, "--codec", "brotli")
                        .expect(0)
                        .err())
                .contains("backed up and checked 1 file", "2 rows", "Passed over 2 files");
        assertThat(wayload("backup", in, "--to", backup).expect(0).err()).contains("1 unchanged");
        wayload("export", backup, "--out", temp.resolve("back.csv")).expect(0);
        assertThat(temp.resolve("back.csv")).hasSameBinaryContentAs(csv);
        assertThat(wayload("export", backup, "FROM a", "--out", temp.resolve("a.csv"))
                        .expect(2)
                        .err())
                .contains("--out FOLDER");
    }

    @Test
    void inputsWithoutCsvAreAFailure() {
        assertThat(wayload("backup", in, "--to", temp.resolve("backup"))
                        .expect(1)
                        .err())
                .contains("no CSV file");
    }

    @Test
    void aLakeIsExportedByTableAndPerColumn() {
        run().expect(0);
        Path out = temp.resolve("out");

        assertThat(wayload("export", lake.folder(), "--out", out).expect(2).err())
                .contains("table's name or SQL");
        assertThat(wayload("export", lake.folder(), "trips", "--per", "id", "--out", out)
                        .expect(0)
                        .err())
                .contains("3 rows to 3 files");
        assertThat(out.resolve("2.csv")).exists();
    }
}
