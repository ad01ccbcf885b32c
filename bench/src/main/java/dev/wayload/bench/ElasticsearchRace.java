package dev.wayload.bench;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/// `bench/run elasticsearch`.
@Command(
        name = "elasticsearch",
        description = "Loads two months of taxi trips into a server on the same cores, until all can be searched. The"
                + " peers send the same documents ready-made: as Wayload's own bulks, and by the article's method.",
        sortOptions = false)
final class ElasticsearchRace implements Callable<Integer> {
    private static final int MONTHS = 2;

    @Option(names = "--trips", description = "Trips in each month. Default: ${DEFAULT-VALUE}.")
    int trips = 750_000;

    @Option(names = "--runs", description = "Timed runs of each side. Default: ${DEFAULT-VALUE}.")
    int runs = 1;

    @Option(names = "--seed", description = "Seed of the generated data. Default: ${DEFAULT-VALUE}.")
    long seed = 1;

    @Option(names = "--opensearch", description = "Load into OpenSearch.")
    boolean openSearch;

    @Spec
    @SuppressWarnings("NullAway.Init") // set by picocli
    CommandSpec spec;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (trips < 1 || runs < 1)
            throw new ParameterException(spec.commandLine(), "--trips and --runs must be at least 1.");
        String product = openSearch ? "opensearch" : "elasticsearch";
        try (var workspace = new Workspace();
                var server = new SearchServer(product, workspace)) {
            var data = new TaxiData(TaxiInput.GZIP, MONTHS, trips, seed);
            List<String> job = List.of(
                    "nyc-taxi", data.folder(workspace).toString(), "--set", "weather=" + data.weather(workspace));
            new SearchContest(server, product, job, workspace).run(runs, System.out);
        }
        return 0;
    }
}
