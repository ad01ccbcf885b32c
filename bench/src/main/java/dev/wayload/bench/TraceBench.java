package dev.wayload.bench;

import dev.wayload.internal.sql.Sql;
import dev.wayload.samples.FleetDay;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/// `bench/run trace`.
@Command(
        name = "trace",
        description = "Compacts the lake of the hanel race, and counts the bytes that one vehicle's month reads."
                + " Needs strace.",
        sortOptions = false)
final class TraceBench extends BenchCommand {
    private static final int TRACED_VEHICLES = 5;

    @Mixin
    FleetOptions fleet = new FleetOptions(5);

    @Override
    void checkOptions() {
        fleet.check(this);
    }

    @Override
    void run(Workspace workspace) throws IOException, InterruptedException {
        FleetData data = fleet.data(seed);
        WayloadContender wayload = new HanelContenders(data.folder(workspace), LAUNCHER, workspace).wayload();
        List<SelectiveReads.Selection> traces = IntStream.range(0, Math.min(TRACED_VEHICLES, data.vehicles()))
                .mapToObj(data.eachDay().getFirst()::sourceId)
                .map(sourceId -> firstMonth(sourceId, wayload.lake()))
                .toList();
        new SelectiveReads(wayload, "\"time\", speed, lon, lat, heading", traces, workspace).run(System.out);
    }

    private static SelectiveReads.Selection firstMonth(String sourceId, Path lake) {
        LocalDate from = FleetData.FIRST_DAY;
        LocalDate until = from.plusMonths(1);
        return new SelectiveReads.Selection(
                sourceId,
                List.of("trace", lake.toString(), sourceId, "--from", from.toString(), "--until", until.toString()),
                "vehicle_id = (SELECT vehicle_id FROM %s WHERE source_id = %s) AND \"time\" >= '%s' AND \"time\" < '%s'"
                        .formatted(
                                FullScan.files(lake.resolve("vehicles")),
                                Sql.literal(sourceId),
                                from.atStartOfDay(FleetDay.ZONE).toInstant(),
                                until.atStartOfDay(FleetDay.ZONE).toInstant()));
    }
}
