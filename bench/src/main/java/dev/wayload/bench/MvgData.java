package dev.wayload.bench;

import dev.wayload.samples.Style;
import dev.wayload.samples.TransitDay;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.CRC32;

/// The input of the `mvg` race: consecutive days, in the forms that the contenders read.
record MvgData(int days, int stations, long seed, Style style) {
    private static final LocalDate FIRST_DATE = LocalDate.of(2024, 6, 15);
    private static final int FINGERPRINTED_STATIONS = 4;

    /// Returns a folder of `<day>.tar.zst`, kept in the temporary folder for later races.
    Path archives(Workspace workspace) throws IOException {
        return Generated.cached(
                "wayload-mvg-" + days + "x" + stations + "-" + fingerprint(),
                eachDay(),
                (day, folder) -> day.writeArchive(folder.resolve(day.name() + ".tar.zst")),
                workspace);
    }

    /// Returns a folder that [JsonLinesWriter] filled. At forty times the archives' size, it is not kept.
    Path jsonLines(Workspace workspace) throws IOException {
        System.err.println("Writing JSON Lines for ClickHouse");
        return Generated.into(workspace.resolve("json-lines"), eachDay(), JsonLinesWriter::write);
    }

    /// Changes with the seed, the style and the generator's code, so that no race reuses stale archives.
    private String fingerprint() throws IOException {
        var checksum = new CRC32();
        new TransitDay(FIRST_DATE, FINGERPRINTED_STATIONS, seed, style)
                .forEachFile((_, content) -> checksum.update(content));
        return Long.toHexString(checksum.getValue());
    }

    private List<TransitDay> eachDay() {
        return IntStream.range(0, days)
                .mapToObj(i -> new TransitDay(FIRST_DATE.plusDays(i), stations, seed, style))
                .toList();
    }
}
