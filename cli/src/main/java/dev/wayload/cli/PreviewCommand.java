package dev.wayload.cli;

import dev.wayload.Counts;
import dev.wayload.InputReport;
import dev.wayload.Preview;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "Show the first rows and rejects that a recipe gives. Nothing is written.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  wayload preview nyc-taxi yellow_tripdata_2015-04.csv.gz",
            "  wayload preview ships.yaml ais/ --rows 20"
        })
final class PreviewCommand extends RecipeCommand {
    /// A table with more columns is shown on its side, so that it fits a terminal.
    private static final int MAX_UPRIGHT_COLUMNS = 8;
    private static final int MAX_CELL_CHARS = 60;

    @Option(names = "--rows", paramLabel = "N", description = "How many rows of each table (default: 5).")
    private int rows = 5;

    PreviewCommand(Streams streams) {
        super(streams);
    }

    @Override
    public Integer call() {
        Preview preview = load().preview(rows);
        for (Preview.Table table : preview.tables()) {
            if (table.name().equals("rejects")) printRejects(table);
            else printRows(table);
        }
        streams.out().flush();
        ProgressDisplay display = new ProgressDisplay(streams);
        for (InputReport input : preview.summary().inputs()) {
            if (input.outcome() == InputReport.Outcome.FAILED) display.inputDone(input);
        }
        SummaryPrinter.printPreview(preview.summary(), streams.err());
        List<InputReport> refused = preview.summary().inputs().stream()
                .filter(PreviewCommand::isAllRejected)
                .toList();
        for (InputReport input : refused)
            streams.err()
                    .println(Text.printable("Every record read from " + Text.shortPaths(input.input())
                            + " is rejected. Mend the recipe or the input."));
        return preview.summary().succeeded() && refused.isEmpty() ? 0 : Main.FAILED;
    }

    private static boolean isAllRejected(InputReport input) {
        Counts all = Counts.sum(input.counts().values());
        return all.rejected() > 0 && all.rejected() == all.read();
    }

    private void printRows(Preview.Table table) {
        TextTable text = new TextTable();
        if (table.columns().size() <= MAX_UPRIGHT_COLUMNS) {
            text.left(table.columns().toArray(new String[0])).add(table.types());
            for (List<@Nullable String> row : table.rows())
                text.add(row.stream().map(PreviewCommand::cell).toList());
        } else {
            text.left("column", "type");
            for (int row = 1; row <= table.rows().size(); row++) text.left("row " + row);
            for (int column = 0; column < table.columns().size(); column++) {
                List<String> cells = new ArrayList<>(
                        List.of(table.columns().get(column), table.types().get(column)));
                for (List<@Nullable String> row : table.rows()) cells.add(cell(row.get(column)));
                text.add(cells);
            }
        }
        streams.out().println(table.name());
        text.print(streams.out());
        streams.out().println();
    }

    private void printRejects(Preview.Table rejects) {
        if (!rejects.rows().isEmpty()) streams.out().println("rejects");
        for (List<@Nullable String> row : rejects.rows()) {
            Function<String, String> value =
                    column -> String.valueOf(row.get(rejects.columns().indexOf(column)));
            streams.out()
                    .println(Text.printable(Text.shortPaths(value.apply("member")) + ", line " + value.apply("line")
                            + ": " + value.apply("reason") + "\n    "
                            + shortened(value.apply("raw"), 4 * MAX_CELL_CHARS).replace("\n", "\\n")));
        }
    }

    private static String cell(@Nullable String value) {
        return value == null ? "NULL" : shortened(value, MAX_CELL_CHARS);
    }

    private static String shortened(String text, int chars) {
        return text.length() > chars ? text.substring(0, chars) + "..." : text;
    }
}
