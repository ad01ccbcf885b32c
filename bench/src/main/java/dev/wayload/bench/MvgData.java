package dev.wayload.bench;

import dev.wayload.samples.Style;
import dev.wayload.samples.TransitDay;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.stream.IntStream;
import java.util.zip.CRC32;

/// The input of the `mvg` race: consecutive days, in the forms that the contenders read.
record MvgData(int days, int stations, long seed, Style style) {
    private static final LocalDate FIRST_DATE = LocalDate.of(2024, 6, 15);
    private static final int FINGERPRINTED_STATIONS = 4;

    private interface DayWriter {
        void write(TransitDay day) throws IOException;
    }

    /// Returns a folder of `<day>.tar.zst`, kept in the temporary folder for later races.
    Path archives(Workspace workspace) throws IOException {
        Path cached = Path.of(
                System.getProperty("java.io.tmpdir"), "wayload-mvg-" + days + "x" + stations + "-" + fingerprint());
        if (!Files.isDirectory(cached)) {
            System.err.println("Generating archives into " + cached);
            Path staged = Files.createDirectory(workspace.resolve("archives"));
            forEachDay(day -> day.writeArchive(staged.resolve(day.name() + ".tar.zst")));
            Files.move(staged, cached);
        }
        return cached;
    }

    /// Returns a folder that [JsonLinesWriter] filled. At forty times the archives' size, it is not kept.
    Path jsonLines(Workspace workspace) throws IOException {
        System.err.println("Writing JSON Lines for ClickHouse");
        Path folder = Files.createDirectory(workspace.resolve("json-lines"));
        forEachDay(day -> JsonLinesWriter.write(day, folder));
        return folder;
    }

    /// Changes with the seed, the style and the generator's code, so that no race reuses stale archives.
    private String fingerprint() throws IOException {
        var checksum = new CRC32();
        new TransitDay(FIRST_DATE, FINGERPRINTED_STATIONS, seed, style)
                .forEachFile((_, content) -> checksum.update(content));
        return Long.toHexString(checksum.getValue());
    }

    private void forEachDay(DayWriter writer) {
        IntStream.range(0, days).parallel().forEach(i -> {
            try {
                writer.write(new TransitDay(FIRST_DATE.plusDays(i), stations, seed, style));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
