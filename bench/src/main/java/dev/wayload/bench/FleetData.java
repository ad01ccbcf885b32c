package dev.wayload.bench;

import dev.wayload.samples.FleetDay;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;

/// The input of the `hanel` and `backup` races: consecutive days of one fleet.
record FleetData(int days, int vehicles, long pingsPerDay, int rowsPerPart, long seed) {
    /// Its late rows fall into the month before.
    static final LocalDate FIRST_DAY = LocalDate.of(2020, 4, 1);

    List<FleetDay> eachDay() {
        return IntStream.range(0, days)
                .mapToObj(i -> new FleetDay(FIRST_DAY.plusDays(i), vehicles, pingsPerDay, rowsPerPart, seed))
                .toList();
    }

    /// Returns a folder with a folder for each day, kept for later races.
    Path folder(Workspace workspace) throws IOException {
        String fingerprint = Generated.fingerprint(new FleetDay(FIRST_DAY, 100, 10_000, seed)::write, workspace);
        String name =
                "wayload-fleet-%sx%s-of-%s-by-%s-%s".formatted(days, pingsPerDay, vehicles, rowsPerPart, fingerprint);
        return Generated.cached(name, eachDay(), FleetDay::write, workspace);
    }
}
