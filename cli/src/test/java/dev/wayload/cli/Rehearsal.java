package dev.wayload.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.samples.TransitDay;
import dev.wayload.testing.Program;
import dev.wayload.testing.TestLake;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;

/// One `wayload run` of several commits, to be tried again and again from the same start and compared with a clean one.
final class Rehearsal {
    private static final List<String> TABLES = List.of("responses", "requests", "rejects");

    /// A day of so many stations gets a commit of its own.
    private static final int LARGE_STATIONS = 20;

    enum Start {
        /// The run creates the lake, with memory to read inputs side by side.
        NO_LAKE("1280m"),
        /// With less memory, the run replaces a large input and one that shares a file, and loads more.
        OLDER_LAKE("384m");

        private final String memory;

        Start(String memory) {
            this.memory = memory;
        }
    }

    final TestLake lake;
    final List<String> command;
    final Duration cleanDuration;

    private final Path temp;
    private final Path archives;
    private final Path before;
    private final List<String> cleanRows;

    Rehearsal(Path temp, Start start) throws IOException {
        this.temp = temp;
        archives = Files.createDirectories(temp.resolve("archives"));
        before = temp.resolve("before");
        lake = new TestLake(temp);
        command =
                Program.words(Launcher.SCRIPT, "run", "mvg", archives, "--to", lake.folder(), "--memory", start.memory);

        Files.createDirectories(lake.folder());
        writeDay(15, LARGE_STATIONS);
        writeDay(16, 1);
        writeDay(17, 1);
        if (start == Start.OLDER_LAKE) Program.run(temp, command).expect(0);
        Files.move(lake.folder(), before);
        writeDay(15, LARGE_STATIONS + 1);
        writeDay(16, 2);
        writeDay(18, LARGE_STATIONS);
        writeDay(19, 1);

        rewind();
        long startNanos = System.nanoTime();
        Program.run(temp, command).expect(0);
        cleanDuration = Duration.ofNanos(System.nanoTime() - startNanos);
        assertThat(lake.files("rejects")).as("one file for each commit").hasSizeGreaterThan(2);
        cleanRows = TABLES.stream().map(lake::digest).toList();
    }

    private void writeDay(int dayOfMonth, int stations) throws IOException {
        TransitDay day = new TransitDay(LocalDate.of(2024, 6, dayOfMonth), stations, 1);
        day.writeArchive(archives.resolve(day.name() + ".tar.zst"));
    }

    /// Puts the lake back as it was before the run.
    void rewind() {
        Program.run(temp, "sh", "-c", "rm -rf \"$2\" && cp -R \"$1\" \"$2\"", "sh", before, lake.folder())
                .expect(0);
    }

    /// Runs the same command again, and asserts that it ends as a clean run does.
    void resume(String after) {
        Program.run(temp, command).expect(0);
        assertClean(after);
    }

    void assertClean(String after) {
        assertThat(TABLES).map(lake::digest).as("the tables after %s", after).isEqualTo(cleanRows);
        assertThat(TABLES)
                .map(table -> lake.digest(asOthersRead(table)))
                .as("the folders after %s", after)
                .isEqualTo(cleanRows);
        lake.assertSound();
    }

    private String asOthersRead(String table) {
        String columns = String.join(", ", lake.lines("SELECT column_name FROM (DESCRIBE " + table + ")"));
        return "(SELECT " + columns + " FROM " + lake.folderScan(table) + ")";
    }
}
