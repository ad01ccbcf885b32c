package dev.wayload;

import static dev.wayload.BackupSummary.Outcome.BACKED_UP;
import static dev.wayload.BackupSummary.Outcome.FAILED;
import static dev.wayload.BackupSummary.Outcome.REPLACED;
import static dev.wayload.BackupSummary.Outcome.RESTORED;
import static dev.wayload.BackupSummary.Outcome.UNCHANGED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.wayload.internal.backup.RestoredStream;
import dev.wayload.internal.work.Workers;
import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Where backups go, and what loading and restoring them gives.
class BackupFilesTest extends BackupFixture {
    private static final String RECIPE = """
            name: pings
            tables:
              pings: {files: "{day}/*.csv", columns: {day: string, id: int32}}
            """;
    private static final String ONE = "id,note\n1,a\n2,b\n3,c\nx,d\n";
    private static final String TWO = "id,note\r\n4,e";
    private static final Dump DAYS = Dump.of("mon/a.csv", ONE).with("tue/a.csv", TWO);

    @ParameterizedTest
    @ValueSource(strings = {"", "/*/a.csv", "/**/*.csv"})
    void aLoadTakesBackupsForTheFilesThemselves(String glob) {
        DAYS.writeLoose(raw);
        assertThat(outcomes(backUp(raw + glob))).containsExactly(BACKED_UP, BACKED_UP);
        assertLoadsLike(raw);
    }

    @ParameterizedTest
    @ValueSource(strings = {"days.zip", "days.tar.zst"})
    void theBackupOfAnArchiveIsOneInputAsTheArchiveWas(String name) throws IOException {
        byte[] inner = Files.readAllBytes(Dump.of("b.csv", "id\n5\n").writeArchive(temp.resolve("wed.tar.gz")));
        Path archive = DAYS.with("wed.tar.gz", inner).with("notes.md", "Hello").writeArchive(raw.resolve(name));
        BackupSummary summary = backUp(archive);

        assertThat(outcomes(summary)).containsExactly(BACKED_UP, BACKED_UP, BACKED_UP);
        assertThat(summary.passedOverExamples()).containsExactly("notes.md");
        assertLoadsLike(archive);
        assertThat(outcomes(backUp(archive))).containsOnly(UNCHANGED);
        assertThat(restore().resolve("raw/days/wed/b.csv")).hasContent("id\n5\n");
    }

    @Test
    void aCompressedFileKeepsItsFolderAndComesBackPlain() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(ONE.getBytes(UTF_8));
        }
        Path file = Dump.write(raw.resolve("mon/a.csv.gz"), bytes.toByteArray());
        assertThat(only(backUp(file))).isEqualTo(folder.resolve("mon/a.csv.gz.wayload.parquet"));
        assertLoadsLike(file);
        assertThat(restore().resolve("mon/a.csv")).hasBinaryContent(ONE.getBytes(UTF_8));
    }

    @Test
    void aBackupLoadsFromAnArchiveAndGuessesLikeItsFile() throws IOException {
        Path backup = only(backUp(Dump.write(raw.resolve("mon/a.csv"), ONE)));
        Path tar = Dump.EMPTY
                .with("mon/a.csv.wayload.parquet", Files.readAllBytes(backup))
                .writeArchive(temp.resolve("tape.tar"));
        TestLake lake = new TestLake(temp);
        lake.run(RECIPE, tar);

        assertThat(lake.lines("SELECT day, sum(id) FROM pings GROUP BY day")).containsExactly("mon|6");
        assertThat(Wayload.guessRecipe(List.of(backup.toString())).yaml())
                .contains("note", ".csv")
                .doesNotContain("_form");
    }

    @Test
    void theSameCommandMakesOnlyWhatIsMissingOrDamaged() throws IOException {
        DAYS.with("wed/a.csv", ONE).writeLoose(raw);
        backUp(raw);
        Files.delete(folder.resolve("raw/tue/a.csv.wayload.parquet"));
        damage(folder.resolve("raw/wed/a.csv.wayload.parquet"));
        Path leftover = Dump.write(folder.resolve(".wayload-backup/staging/killed.tmp"), "PAR1");

        assertThat(outcomes(backUp(raw))).containsExactly(UNCHANGED, BACKED_UP, BACKED_UP);
        assertThat(outcomes(backUp(raw.resolve("mon")))).containsExactly(UNCHANGED);
        assertThat(leftover).doesNotExist();
        assertThat(restore().resolve("raw/wed/a.csv")).hasContent(ONE);
    }

    @Test
    void filesOfTheSameNameAreBothKept() {
        Path first = Dump.write(temp.resolve("north/mon/a.csv"), ONE);
        Path second = Dump.write(temp.resolve("south/mon/a.csv"), TWO);
        backUp(first);
        backUp(second);

        assertThat(outcomes(backUp(first, second))).containsExactly(UNCHANGED, UNCHANGED);
        Path out = restore();
        assertThat(out.resolve("mon/a.csv")).hasSameBinaryContentAs(first);
        assertThat(out.resolve("copy-2/mon/a.csv")).hasSameBinaryContentAs(second);
    }

    @Test
    void aChangedFileLeavesItsEarlierBackup() {
        Path backup = only(backUp(Dump.write(raw.resolve("a.csv"), ONE)));
        BackupSummary summary = backUp(Dump.write(raw.resolve("a.csv"), TWO));

        assertThat(outcomes(summary)).containsExactly(REPLACED);
        assertThat(summary.files().getFirst().note()).contains(backup + ".earlier-1");
        assertThat(only(Backup.in(backup + ".earlier-1").restore(temp.resolve("old.csv"))))
                .hasContent(ONE);
        assertThat(restore().resolve("raw/a.csv")).hasContent(TWO);
    }

    @Test
    void aCutArchiveGetsNoBackupAndTheOthersDo() throws IOException {
        byte[] whole = Files.readAllBytes(DAYS.writeArchive(raw.resolve("a.tar.gz")));
        Dump.write(raw.resolve("a.tar.gz"), Arrays.copyOf(whole, whole.length - 30));
        Dump.write(raw.resolve("b.csv"), ONE);

        assertThat(outcomes(backUp(raw))).containsExactly(FAILED, BACKED_UP);
        assertThat(folder.resolve("raw/a.tar.gz.wayload")).doesNotExist();
    }

    @Test
    void aMembersPathCannotLeadOutOfTheFolder() {
        Path archive = Dump.of("../../../a.csv", ONE).writeArchive(raw.resolve("a.zip"));
        assertThat(only(backUp(archive))).startsWith(folder.resolve("raw/a.zip.wayload"));
    }

    @Test
    void aDamagedBackupIsNeitherLoadedNorRestored() throws IOException {
        damage(only(backUp(Dump.write(raw.resolve("mon/a.csv"), ONE))));
        InputReport report = new TestLake(temp).run(RECIPE, folder).inputs().getFirst();

        assertThat(report.outcome()).isEqualTo(InputReport.Outcome.FAILED);
        assertThat(report.note()).contains("checksum");
        assertThat(outcomes(Backup.in(folder.toString()).restore(temp.resolve("out"))))
                .containsExactly(FAILED);
        assertThat(temp.resolve("out/mon")).isEmptyDirectory();
    }

    @Test
    void restoringReplacesNothingAndFollowsNoLinkOutside() throws IOException {
        backUp(DAYS.with("thu/a.csv", ONE).with("wed/a.csv", ONE).writeLoose(raw));
        Path out = Dump.of("raw/mon/a.csv", ONE).with("raw/tue/a.csv", "mine").writeLoose(temp.resolve("out"));
        Path elsewhere = Files.createDirectory(temp.resolve("elsewhere"));
        Files.createSymbolicLink(out.resolve("raw/wed"), elsewhere);

        assertThat(outcomes(Backup.in(folder.toString()).restore(out)))
                .containsExactly(UNCHANGED, RESTORED, FAILED, FAILED);
        assertThat(out.resolve("raw/tue/a.csv")).hasContent("mine");
        assertThat(elsewhere).isEmptyDirectory();
    }

    @Test
    void threadsCheckBackupsSideBySide() throws IOException {
        DAYS.writeLoose(raw);
        List<Path> backups =
                backUp(raw).files().stream().map(file -> Path.of(file.to())).toList();

        try (Workers workers = new Workers(4)) {
            assertThatCode(() -> workers.forEach(20_000, 4, turn -> new RestoredStream(backups.get(turn % 2)).close()))
                    .doesNotThrowAnyException();
        }
    }

    private void assertLoadsLike(Path source) {
        TestLake fromCsv = new TestLake(temp, "csv");
        TestLake fromBackup = new TestLake(temp, "parquet");
        fromCsv.run(RECIPE, source);
        LoadSummary loaded = fromBackup.run(RECIPE, folder);
        assertThat(loaded.unmatchedFiles()).isZero();
        assertThat(loaded.succeeded()).as("%s", loaded.inputs()).isTrue();

        for (String sql : List.of("SELECT day, id FROM pings ORDER BY id", "SELECT line, reason, raw FROM rejects"))
            assertThat(fromBackup.lines(sql)).isNotEmpty().isEqualTo(fromCsv.lines(sql));
        assertThat(fromCsv.run(RECIPE, folder).inputs())
                .extracting(InputReport::outcome)
                .containsOnly(InputReport.Outcome.ALREADY_LOADED);
    }

    private Path restore() {
        assertThat(Backup.in(folder.toString()).restore(temp.resolve("out")).succeeded())
                .isTrue();
        return temp.resolve("out");
    }

    private static void damage(Path backup) throws IOException {
        byte[] bytes = Files.readAllBytes(backup);
        bytes[40] ^= 1;
        Files.write(backup, bytes);
    }
}
