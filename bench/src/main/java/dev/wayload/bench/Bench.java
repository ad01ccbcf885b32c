package dev.wayload.bench;

import dev.wayload.samples.Style;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/// The command behind `bench/run`, with one subcommand per race.
@Command(
        name = "bench/run",
        description = "Races Wayload against ClickHouse and DuckDB on generated data.",
        footer = "%nbench/run jmh [JMH options] runs the microbenchmarks instead.",
        subcommands = {
            MvgRace.class,
            TaxiRace.class,
            ElasticsearchRace.class,
            HanelRace.class,
            BackupRace.class,
            OrdersBench.class,
            TraceBench.class,
            AreaBench.class,
            ReportBench.class,
            ZoneRace.class,
            SizeLadder.class,
            GenerateFleet.class
        })
public final class Bench {
    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Bench())
                .registerConverter(Style.class, word -> constant(Style.class, word))
                .registerConverter(MvgPeer.class, word -> constant(MvgPeer.class, word))
                .registerConverter(TaxiInput.class, word -> constant(TaxiInput.class, word))
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (!(failure instanceof RaceException)) {
                        throw failure;
                    }
                    command.getErr().println("bench/run: " + failure.getMessage());
                    return 1;
                })
                .execute(arguments));
    }

    /// Reads `json-lines` as `JSON_LINES`.
    private static <E extends Enum<E>> E constant(Class<E> type, String word) {
        try {
            return Enum.valueOf(type, word.toUpperCase(Locale.ROOT).replace('-', '_'));
        } catch (IllegalArgumentException e) {
            throw new CommandLine.TypeConversionException("'" + word + "' is not one of the choices below.");
        }
    }
}
