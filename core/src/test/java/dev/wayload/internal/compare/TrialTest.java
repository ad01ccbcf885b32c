package dev.wayload.internal.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.FileCodec;
import dev.wayload.FileFormat;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.lake.ExportWriter;
import dev.wayload.internal.sql.DuckDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrialTest {
    @TempDir
    Path temp;

    @ParameterizedTest
    @CsvSource({"'note 7,', 'note 7,', true", "'note 7,', 'note 8,', false", "'note 7,7', 'note 7,8', false"})
    void oneChangedValueIsSeenEvenInAColumnThatNoQueryUses(String value, String changed, boolean agrees)
            throws IOException, SQLException {
        try (Connection duck = DuckDb.open()) {
            DuckDb.execute(duck, "CREATE TABLE data AS SELECT 'note ' || range AS note, range AS n FROM range(240)");
            Questions questions = new QuestionChooser(
                            duck,
                            List.of(
                                    new TableSchema.Field("note", ColumnType.of(ColumnType.Kind.STRING)),
                                    new TableSchema.Field("n", ColumnType.of(ColumnType.Kind.INT64))))
                    .choose();
            assertThat(questions.twelfth().sql()).doesNotContain("note");

            try (Trial trial = new Trial(duck, questions, new ExportWriter(FileFormat.CSV, FileCodec.NONE), temp)) {
                Duration time = trial.write();
                Files.writeString(trial.file, Files.readString(trial.file).replace(value, changed));

                assertThat(trial.read(time).agrees()).isEqualTo(agrees);
            }
        }
        assertThat(temp).isEmptyDirectory();
    }
}
