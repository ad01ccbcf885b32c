package dev.wayload.bench;

import dev.wayload.samples.Style;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/// `bench/run mvg`.
@Command(
        name = "mvg",
        description = "Loads daily archives of departures into sorted, compressed tables. The peer is ClickHouse.",
        sortOptions = false)
final class MvgRace extends RaceCommand {
    /// A missing value is NULL in the lake and 0 in ClickHouse's table, which sums do not tell apart.
    private static final List<String> CHECKS = List.of(
            "SELECT count(*), sum(delayInMinutes), sum(coalesce(platform, 0)), sum(CAST(cancelled AS INTEGER)),"
                    + " count(DISTINCT destination), count(DISTINCT plannedDepartureTime),"
                    + " count(DISTINCT realtimeDepartureTime), count(DISTINCT datestring) FROM responses",
            "SELECT count(*), sum(response_code), count(DISTINCT station), count(DISTINCT \"timestamp\"),"
                    + " count(DISTINCT headers) FROM requests");

    /// Where both sides fill the same tables, every value can be compared. Wayload leaves out the space in JSON text,
    /// and ClickHouse's quick parser of floats can be off in the last digit.
    private static final List<String> SAME_ROWS = List.of(
            "SELECT sum(cityHash64(* REPLACE (JSONExtractRaw(messages) AS messages))) FROM responses",
            "SELECT sum(cityHash64(COLUMNS('_time$') APPLY (time -> round(time * 1e6)),"
                    + " COLUMNS('^(headers|request_params|request_header)$') APPLY JSONExtractRaw,"
                    + " * EXCEPT '_time$|^(headers|request_params|request_header)$')) FROM requests");

    @Option(names = "--days", description = "Archives to load. Default: ${DEFAULT-VALUE}.")
    int days = 2;

    @Option(names = "--stations", description = "Stations in each. Default: ${DEFAULT-VALUE}, as in Munich.")
    int stations = 468;

    @Option(names = "--style", description = "compact (default), reordered, extra-fields or pretty.")
    Style style = Style.COMPACT;

    @Option(
            names = "--peer",
            description = {
                "json-lines (default): ClickHouse reads files that were unpacked, cleaned and joined for it, untimed.",
                "archives: ClickHouse reads the same archives as Wayload."
            })
    MvgPeer peer = MvgPeer.JSON_LINES;

    @Option(
            names = "--server",
            description = "Wayload loads into a ClickHouse server on the same cores, whose tables are the peer's.")
    boolean server;

    @Override
    void checkOptions() {
        require(days >= 1 && stations >= 1, "--days and --stations must be at least 1.");
    }

    @Override
    Race prepare(Path libchdb, Workspace workspace) throws IOException {
        var data = new MvgData(days, stations, seed, style);
        Path archives = data.archives(workspace);
        Path peerInput = peer == MvgPeer.ARCHIVES ? archives : data.jsonLines(workspace);
        var wayload = new WayloadContender(LAUNCHER, List.of("mvg", archives.toString()), workspace);
        return new Race(
                server ? new ServerContender(libchdb, Scripts.resource("mvg-tables.sql"), wayload, workspace) : wayload,
                List.of(new ClickHouseContender(libchdb, peer.script(peerInput), workspace)),
                server ? Stream.concat(CHECKS.stream(), SAME_ROWS.stream()).toList() : CHECKS,
                MvgTable.RESPONSES.name());
    }
}
