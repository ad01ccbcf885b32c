package dev.wayload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wayload.internal.sql.DuckDb;
import dev.wayload.samples.FleetDay;
import dev.wayload.testing.Checkout;
import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/// What another program finds in a backup.
class BackupColumnsTest extends BackupFixture {
    @ParameterizedTest
    @EnumSource
    void columnsHaveTheirNamesTypesAndValues(Backup.Codec codec) throws SQLException {
        Dump.write(raw.resolve("a.csv"), """
                id,at,speed,x,name,ID
                007,2015-03-08T01:40:54-06:00,1.5,106.63020324707031,"a ""b""\",1
                cut off
                12,2015-03-08T03:00:00-05:00,NA,105.91528,,2
                """);
        Path backup = only(Backup.in(folder.toString()).codec(codec).add(List.of(raw.toString())));

        assertThat(lines("SELECT column_name, column_type FROM (DESCRIBE FROM '" + backup + "') LIMIT 6"))
                .containsExactly(
                        "id|VARCHAR",
                        "at|TIMESTAMP WITH TIME ZONE",
                        "speed|DECIMAL(18,1)",
                        "x|DOUBLE",
                        "name|VARCHAR",
                        "ID_6|BIGINT");
        assertThat(lines("SELECT id, \"at\"::VARCHAR, speed, x, name, _raw FROM '" + backup + "' ORDER BY _row"))
                .containsExactly(
                        "007|2015-03-08 07:40:54+00|1.5|106.63020324707031|a \"b\"|NULL",
                        "NULL|NULL|NULL|NULL|NULL|cut off\n",
                        "12|2015-03-08 08:00:00+00|NULL|105.91528|NULL|NULL");
        assertThat(lines("SELECT DISTINCT compression FROM parquet_metadata('" + backup + "')"))
                .containsExactly(codec.name());
    }

    @Test
    void valuesFarBelowTheTopWidenTheirColumn() throws SQLException {
        Dump.write(raw.resolve("a.csv"), "n,late\n" + "1,\n".repeat(3000) + "0.125,x\n");
        assertThat(lines("SELECT sum(n), max(late) FROM '" + only(backUp(raw)) + "'"))
                .containsExactly("3000.125|x");
    }

    @Test
    void aCommaIsADecimalMarkOnlyWhereItCannotSeparateThousands() throws SQLException {
        Dump.write(raw.resolve("a.csv"), "km;riders;mixed\n1,234;1,234;1.234\n0,5;12;0,5\n");
        assertThat(lines("SELECT km, riders, mixed FROM '" + only(backUp(raw)) + "' WHERE _row = 1"))
                .containsExactly("1.234|1,234|1.234");
    }

    @Test
    void pingsAreSortedByVehicleAndSmallerThanXz() throws IOException, SQLException {
        Path csv = new FleetDay(LocalDate.of(2020, 4, 2), 100, 20_000, 1)
                .write(raw)
                .getFirst();
        Path backup = only(backUp(raw));

        assertThat(lines("SELECT list(vehicle) = list_sort(list(vehicle)), count(*) FROM '" + backup + "'"))
                .containsExactly("true|20000");
        assertThat(lines("SELECT vehicle, datetime, x, y FROM '" + backup
                        + "' EXCEPT ALL SELECT vehicle, datetime, x, y FROM '" + csv + "'"))
                .isEmpty();
        assertThat(Files.size(backup)).isLessThan(xzBytes(csv));
    }

    @Test
    void rowsOfSinglePrecisionGetARowGroupOfTheirOwn() throws IOException, SQLException {
        Path csv = new FleetDay(LocalDate.of(2020, 4, 2), 500, 100_000, 1)
                .write(raw)
                .getFirst();
        Path backup = only(backUp(raw));

        assertThat(lines("SELECT count_if(x = x::FLOAT AND y = y::FLOAT) = count(*) FROM '" + backup
                        + "' GROUP BY file_row_number <"
                        + " (SELECT any_value(row_group_num_rows) FROM parquet_metadata('" + backup
                        + "') WHERE row_group_id = 0)"))
                .containsExactlyInAnyOrder("true", "false");
        assertThat(only(Backup.in(backup.toString()).restore(temp.resolve("a.csv"))))
                .hasSameBinaryContentAs(csv);
    }

    @Test
    void realBusPositionsTakeAtMostFourFifthsOfXz() throws IOException {
        Path csv = Checkout.resolve("../shared/data/gps/austin/2016-11-27.csv");
        assumeTrue(Files.exists(csv));
        assertThat(Files.size(only(backUp(csv)))).isLessThan(xzBytes(csv) * 4 / 5);
    }

    private static long xzBytes(Path file) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream xz = new XZOutputStream(bytes, new LZMA2Options(6))) {
            Files.copy(file, xz);
        }
        return bytes.size();
    }

    private static List<String> lines(String sql) throws SQLException {
        List<String> lines = new ArrayList<>();
        try (Connection duck = DuckDb.open();
                Statement statement = duck.createStatement();
                ResultSet rows = statement.executeQuery(sql)) {
            while (rows.next()) {
                List<String> row = new ArrayList<>();
                for (int i = 1; i <= rows.getMetaData().getColumnCount(); i++) row.add(rows.getString(i));
                lines.add(TestLake.line(row));
            }
        }
        return lines;
    }
}
