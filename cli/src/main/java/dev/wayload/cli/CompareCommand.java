package dev.wayload.cli;

import dev.wayload.Compare;
import dev.wayload.Comparison;
import dev.wayload.FileCodec;
import dev.wayload.FileFormat;
import dev.wayload.UsageException;
import dev.wayload.internal.page.OutputFile;
import dev.wayload.internal.work.Failures;
import dev.wayload.internal.work.TemporaryFolder;
import dev.wayload.samples.LineOrders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Measure file formats and codecs on your data: write time, size, and the cost of two queries.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  wayload compare --sample",
            "  wayload compare trips.csv.gz --formats parquet,orc --codecs snappy,zstd",
            "  wayload compare archives/ --recipe mvg --rows 2000000 --json"
        })
final class CompareCommand extends BaseCommand {
    private static final long SAMPLE_SEED = 1;

    @Parameters(arity = "0..*", paramLabel = "INPUT", description = "Files, archives, folders or globs.")
    private List<String> inputs = new ArrayList<>();

    @Option(
            names = "--sample",
            arity = "0..1",
            fallbackValue = "" + Compare.DEFAULT_ROWS,
            paramLabel = "ROWS",
            description = "Take generated order lines in the style of TPC-H instead (default: ${FALLBACK-VALUE} rows).")
    private @Nullable Integer sampleRows;

    @Option(
            names = "--recipe",
            paramLabel = "RECIPE",
            description =
                    "A YAML file, or a name from 'wayload recipes' (default: the one that 'wayload init' guesses).")
    private @Nullable String recipe;

    @Option(names = "--set", paramLabel = "KEY=VALUE", description = "A value for one of the recipe's settings.")
    private Map<String, String> settings = new LinkedHashMap<>();

    @Option(names = "--table", paramLabel = "NAME", description = "The recipe's table to take (default: its first).")
    private @Nullable String table;

    @Option(
            names = "--rows",
            paramLabel = "N",
            description = "Take at most the first N rows (default: " + Compare.DEFAULT_ROWS + ").")
    private @Nullable Long rows;

    @Option(
            names = "--formats",
            split = ",",
            paramLabel = "FORMAT",
            description = "Only these of csv, jsonl, parquet, orc and arrow; or tsv.")
    private List<FileFormat> formats = List.of();

    @Option(
            names = "--codecs",
            split = ",",
            paramLabel = "CODEC",
            description = "Only these of none, gzip, zip, bzip2, xz, snappy, brotli and zstd.")
    private List<FileCodec> codecs = List.of(FileCodec.values());

    @Option(names = "--out", paramLabel = "FILE.html", description = "Also write the results as a page of charts.")
    private @Nullable Path page;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    CompareCommand(Streams streams) {
        super(streams);
    }

    @Override
    public Integer call() {
        if (inputs.isEmpty() == (sampleRows == null)) throw new UsageException("Name either some inputs or --sample.");
        if (page != null) {
            OutputFile.requirePageName(page);
            OutputFile.check(page);
        }
        Integer generated = sampleRows;
        Comparison comparison = Interruption.during(
                streams,
                () -> generated == null ? run(Compare.of(inputs.toArray(new String[0]))) : runOnSample(generated));
        if (json) ComparisonPrinter.printJson(comparison, streams.out());
        else ComparisonPrinter.print(comparison, streams.out());
        streams.out().flush();
        ComparisonPrinter.printVerdict(comparison, streams.err());
        if (page != null) {
            comparison.writePage(page);
            streams.err().println(Text.printable("Wrote " + page + "."));
        }
        return comparison.succeeded() ? 0 : Main.FAILED;
    }

    private Comparison runOnSample(int count) {
        if (count < 1) throw new UsageException("A sample needs at least one row.");
        return Failures.explained("write to", System.getProperty("java.io.tmpdir"), () -> {
            try (TemporaryFolder scratch = new TemporaryFolder()) {
                return run(Compare.of(new LineOrders(count, SAMPLE_SEED)
                                .write(scratch.path())
                                .toString())
                        .rows(count));
            }
        });
    }

    private Comparison run(Compare compare) {
        if (recipe != null) compare.recipe(recipe);
        if (table != null) compare.table(table);
        if (rows != null) compare.rows(rows);
        settings.forEach(compare::set);
        return compare.formats(formats)
                .codecs(codecs)
                .listener(
                        (format, codec) -> streams.err().println("measuring " + ComparisonPrinter.name(format, codec)))
                .run();
    }
}
