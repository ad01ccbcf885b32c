package dev.wayload.bench;

import dev.wayload.internal.sql.Sql;
import dev.wayload.samples.FleetDay;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Sets each side of the `hanel` race the same job: the days in `folder` into `pings`, `vehicles` and `vehicle_days`.
///
/// A peer must know a file's vehicles before it can number them. It parses each file once and holds it in memory, so
/// its memory follows the size of a file, not their number.
record HanelContenders(Path folder, Path launcher, Workspace workspace) {
    /// Parts a peer's script into what comes first, what is repeated for each file, and what comes last.
    private static final Pattern SECTION = Pattern.compile("(?m)^-- (For each file|At the end)\\.$");

    private static final Pattern EACH_MONTH = Pattern.compile("(?m)^-- For each month\\.$");

    Race race(Path libchdb) throws IOException {
        return new Race(wayload(), List.of(clickHouse(libchdb), duckDb()), HanelChecks.all(), "pings");
    }

    WayloadContender wayload() {
        return new WayloadContender(launcher, List.of("hanel", folder.toString()), workspace);
    }

    Contender clickHouse(Path libchdb) throws IOException {
        String[] sections = SECTION.split(Scripts.resource("hanel-clickhouse.sql"), -1);
        var script = new StringBuilder(sections[0].replace("$settings", Scripts.clickHouseInsertSettings()));
        for (Path file : Workspace.files(folder)) {
            script.append(sections[1].replace("$source", Scripts.clickHouseLiteral(file.toString())));
        }
        return new ClickHouseContender(libchdb, script.append(sections[2]).toString(), workspace);
    }

    /// `PARTITION_BY` does not keep rows in order, so DuckDB is told each file's months, and writes them one by one.
    Contender duckDb() throws IOException {
        Path store = workspace.resolve("duckdb");
        var folders = new ArrayList<>(List.of("vehicles", "vehicle_days"));
        String[] sections = SECTION.split(Scripts.resource("hanel-duckdb.sql"), -1);
        String[] fileAndMonth = EACH_MONTH.split(sections[1], -1);
        var script = new StringBuilder(sections[0]);
        for (Path file : Workspace.files(folder)) {
            script.append(fileAndMonth[0].replace("$source", Sql.literal(file.toString())));
            var day = LocalDate.parse(folder.relativize(file).getName(0).toString());
            for (LocalDate month : monthsArrivingOn(day)) {
                String partition = "pings/month=" + month;
                folders.add(partition);
                script.append(fileAndMonth[1]
                        .replace("$from", epochSecond(month))
                        .replace("$until", epochSecond(month.plusMonths(1)))
                        .replace(
                                "$target", Sql.literal(partition + "/" + day + "-" + file.getFileName() + ".parquet")));
            }
        }
        String sql = script.append(sections[2]).toString().replace("$store", Sql.literal(store + "/"));
        return new DuckDbContender(launcher, sql, new DuckDbContender.Store(store, folders, true), workspace);
    }

    /// No row is a whole day late.
    private static List<LocalDate> monthsArrivingOn(LocalDate day) {
        return Stream.of(day.minusDays(1).withDayOfMonth(1), day.withDayOfMonth(1))
                .distinct()
                .toList();
    }

    private static String epochSecond(LocalDate day) {
        return Long.toString(day.atStartOfDay(FleetDay.ZONE).toEpochSecond());
    }
}
