package dev.wayload.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// `bench/run report`.
@Command(
        name = "report",
        description = "Loads the trips of the taxi race, and times their report against DuckDB running its statements.",
        sortOptions = false)
final class ReportBench extends BenchCommand {
    private static final int MONTHS = 2;
    private static final Pattern DATA = Pattern.compile("<script type=\"application/json\" id=\"data\">([^<]*)<");

    @Option(names = "--trips", description = "Trips in each of two months. Default: ${DEFAULT-VALUE}.")
    int trips = 6_000_000;

    @Option(names = "--runs", description = "Turns of each side; the fastest counts. Default: ${DEFAULT-VALUE}.")
    int runs = 3;

    @Override
    void checkOptions() {
        require(trips >= 1 && runs >= 1, "--trips and --runs must be at least 1.");
    }

    @Override
    void run(Workspace workspace) throws IOException, InterruptedException {
        var data = new TaxiData(TaxiInput.GZIP, MONTHS, trips, seed);
        WayloadContender wayload = new TaxiContenders(data, data.folder(workspace), LAUNCHER, workspace).wayload();
        wayload.warmUp();
        wayload.load();
        Path page = workspace.resolve("report.html");
        double ours = Double.MAX_VALUE;
        double theirs = Double.MAX_VALUE;
        for (int run = 0; run < runs; run++) {
            ours = Math.min(
                    ours,
                    wayload.run("report", wayload.lake().toString(), "--out", page.toString())
                            .seconds());
            theirs = Math.min(theirs, secondsInDuckDb(queriedFigures(page), wayload.lake(), workspace));
        }
        System.out.printf(
                Locale.ROOT,
                "%,d trips, %d statements%nwayload report  %.2f s%nDuckDB alone    %.2f s%nratio           %.2f%npage            %,d bytes%n",
                (long) MONTHS * trips,
                queriedFigures(page).size(),
                ours,
                theirs,
                ours / theirs,
                Files.size(page));
    }

    private static List<JsonNode> queriedFigures(Path page) throws IOException {
        Matcher json = DATA.matcher(Files.readString(page));
        if (!json.find()) throw new RaceException(page + " holds no data.");
        return JsonMapper.shared().readTree(json.group(1)).findParents("sql").stream()
                .filter(figure -> !figure.get("sql").asString().isEmpty())
                .toList();
    }

    /// One statement after another, each on all cores, in a process that prints their rows.
    private static double secondsInDuckDb(List<JsonNode> figures, Path lake, Workspace workspace)
            throws IOException, InterruptedException {
        // The generated trips have no rejects, and so that table has no file.
        List<String> statements =
                new ArrayList<>(List.of("CREATE VIEW trips AS FROM " + FullScan.files(lake.resolve("trips"))
                        + "; CREATE TABLE rejects (table_name VARCHAR, reason VARCHAR)"));
        for (JsonNode figure : figures) statements.add(figure.get("sql").asString());
        ProcessRun duckDb =
                DuckDbContender.run(LAUNCHER, String.join(DuckDbLocal.NEXT_STATEMENT, statements), workspace);

        long drawn =
                figures.stream().mapToLong(figure -> figure.get("rows").size()).sum();
        long printed = duckDb.output().lines().count();
        if (printed != drawn)
            throw new RaceException("The page has " + drawn + " rows, but DuckDB gives " + printed + ".");
        return duckDb.seconds();
    }
}
