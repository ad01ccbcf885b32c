package dev.wayload.cli;

import dev.wayload.Tune;
import dev.wayload.Tuning;
import dev.wayload.UsageException;
import dev.wayload.internal.page.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "Measure sort orders, encodings and levels on your data, and write the improved recipe.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  wayload tune gps-pings pings/ --out tuned.yaml --out tuned.html",
            "  wayload tune fleet.yaml raw/ --for area --rows 5e12 --replicas 3 > tuned.yaml"
        })
final class TuneCommand extends RecipeCommand {
    @Option(
            names = "--out",
            paramLabel = "FILE",
            description =
                    "Where to write the recipe (default: standard output). A name that ends in .html gets a page of"
                            + " charts instead; give both for both.")
    private List<Path> outs = new ArrayList<>();

    @Option(
            names = "--for",
            paramLabel = "GOAL",
            description =
                    "Which sort orders may win: keep (no query reads much more than now; the default), size, area or key.")
    private Tune.Goal goal = Tune.Goal.KEEP;

    @Option(
            names = "--key",
            paramLabel = "COLUMN",
            description = "What a query by key asks for (default: the role id, or the first sort column).")
    private @Nullable String key;

    @Option(
            names = "--area",
            paramLabel = "KM",
            description = "The side of the square that a query by area asks for (default: 10).")
    private double areaKm = 10;

    @Option(names = "--max-level", paramLabel = "N", description = "The highest zstd level to try (default: 11).")
    private int maxLevel = 11;

    @Option(
            names = "--clickhouse",
            paramLabel = "ADDRESS",
            description = "Also try this server's codecs, in a scratch table.")
    private @Nullable String clickHouse;

    @Option(
            names = "--rows",
            paramLabel = "N",
            description = "The rows to price, such as 5e12 (default: those of the inputs).")
    private double rows;

    @Option(names = "--price", paramLabel = "AMOUNT", description = "What a GB costs a month (default: 0.023).")
    private double price = Tuning.Pricing.S3_STANDARD;

    @Option(names = "--replicas", paramLabel = "N", description = "The copies that are paid for (default: 1).")
    private int replicas = 1;

    @Option(
            names = "--sample",
            paramLabel = "ROWS",
            description = "The most rows to try candidates on (default: 1000000).")
    private int sampleRows = 1_000_000;

    @Option(
            names = "--memory",
            paramLabel = "SIZE",
            description = "The most memory to use, such as 512m or 4g (default: 1280m).")
    private String memory = "1280m";

    TuneCommand(Streams streams) {
        super(streams);
    }

    @Override
    public Integer call() {
        Path out = checkedOut("recipe", file -> !OutputFile.namesPage(file));
        Path page = checkedOut("page", OutputFile::namesPage);
        Tune tune = load().memory(Text.memoryBytes(memory))
                .tune()
                .goal(goal)
                .area(areaKm)
                .maxLevel(maxLevel)
                .sample(sampleRows)
                .pricing(new Tuning.Pricing((long) rows, price, replicas))
                .progress(work -> streams.err().println(work + "..."));
        if (key != null) tune.key(key);
        if (clickHouse != null) tune.clickHouse(clickHouse);
        Tuning tuning = Interruption.during(streams, tune::run);
        new TuningPrinter(tuning, out == null ? streams.err() : streams.out()).print();
        if (out == null) streams.out().print(tuning.recipe());
        else write(out, tuning.recipe());
        streams.out().flush();
        if (page != null) {
            tuning.writePage(page);
            streams.err().println(Text.printable("Wrote " + page + "."));
        }
        tuning.failures()
                .forEach((input, why) ->
                        streams.err().println(Text.printable("left out " + Text.shortPaths(input) + ": " + why)));
        return tuning.failures().isEmpty() ? 0 : Main.FAILED;
    }

    private @Nullable Path checkedOut(String what, Predicate<Path> isFor) {
        List<Path> files = outs.stream().filter(isFor).toList();
        if (files.size() > 1)
            throw new UsageException("--out names several files for the " + what + ": " + files + ". Keep one.");
        files.forEach(OutputFile::check);
        return files.isEmpty() ? null : files.getFirst();
    }

    private static void write(Path file, String recipe) {
        try {
            OutputFile.write(file, recipe);
        } catch (IOException e) {
            throw OutputFile.cannotWrite(file, e);
        }
    }
}
