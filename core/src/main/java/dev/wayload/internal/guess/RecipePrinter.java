package dev.wayload.internal.guess;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.wayload.GuessedRecipe;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.recipe.Format;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/// Writes guessed tables as a recipe with comments, and collects the doubts among those.
final class RecipePrinter {
    /// A recipe has no escape for `${`, but a setting can stand for its first character.
    private static final String DOLLAR = "${dollar}";

    private static final int COMMENT_COLUMN = 48;

    private final Charset encoding;
    private final StringBuilder text = new StringBuilder();
    private final List<String> doubts = new ArrayList<>();
    private boolean usesDollar;

    RecipePrinter(Charset encoding) {
        this.encoding = encoding;
    }

    /// @param problems sentences about the files that were left out
    GuessedRecipe print(List<TableGuess> tables, List<String> problems) {
        line("# Guessed from the tops of sample files, with example values in the comments.");
        line("# 'wayload preview' shows what it makes of them, and 'wayload run' loads them.");
        for (String problem : problems) line("# Check: " + Yaml.oneLine(problem));
        doubts.addAll(problems);
        line("name: " + Yaml.scalar(tables.getFirst().name()));
        line("tables:");
        tables.forEach(this::printTable);
        if (usesDollar) line("settings: {dollar: \"$\"}", "lets a name hold a dollar sign before a brace");
        return new GuessedRecipe(text.toString(), List.copyOf(doubts));
    }

    private void printTable(TableGuess table) {
        TableSample sample = table.sample();
        line("  " + Yaml.scalar(table.name()) + ":");
        String files = "    files: " + value(table.files().pattern());
        if (table.files().exclusive())
            line(files, "such as " + Yaml.quoted(sample.paths.getFirst().name()));
        else line(files, doubt(table.name(), "the pattern also matches files that hold something else"));
        line("    format: " + sample.format.word());
        if (!sample.records.isEmpty())
            line("    records: " + value(ColumnGuess.pointer(sample.records)), "one row for each element");
        if (sample.format == Format.CSV) printCsv(table);
        line("    columns:");
        if (table.columns().stream().anyMatch(column -> column.guess().type().wallClock()))
            line(
                    "      # wall_clock keeps a time as written. For instants, put zone: Europe/Berlin or the like in its place.");
        for (ColumnGuess column : table.columns()) printColumn(table, column);
        printPartition(table);
        if (!table.sort().isEmpty())
            line("    sort: " + list(table.sort()), "sorted rows make smaller files and quicker queries");
        Map<String, String> roles = RolesGuess.of(table);
        if (!roles.isEmpty()) {
            line("    # For trace, pack and query --within. A position that is not on the earth is then rejected.");
            line(roles.entrySet().stream()
                    .map(role -> role.getKey() + ": " + value(role.getValue()))
                    .collect(joining(", ", "    roles: {", "}")));
        }
    }

    private void printCsv(TableGuess table) {
        CsvDialect dialect = table.sample().dialect;
        List<String> options = new ArrayList<>();
        if (dialect.byPosition()) {
            options.add("header: false");
            options.add("separator: " + Yaml.quoted(String.valueOf(dialect.separator())));
        }
        if (dialect.skip() > 0) options.add("skip: " + dialect.skip());
        if (dialect.escape() != '"') options.add("escape: " + Yaml.quoted(String.valueOf(dialect.escape())));
        if (table.decimal() != null) options.add("decimal: " + Yaml.quoted(table.decimal()));
        if (!encoding.equals(UTF_8)) options.add("encoding: " + encoding.name());
        if (!options.isEmpty()) line("    csv: {" + String.join(", ", options) + "}");
        if (dialect.byPosition()) {
            line("    # "
                    + doubt(
                            table.name(),
                            "no header gives each field a name of its own, so the columns go by"
                                    + " position. Rename them, and keep their order"));
        }
        int misshapen = table.sample().misshapenLines;
        if (misshapen > 0) {
            line("    # "
                    + doubt(
                            table.name(),
                            misshapen
                                    + " of the sampled lines had another number of fields. A run rejects such lines"));
        }
    }

    private void printColumn(TableGuess table, ColumnGuess column) {
        TypeGuess guess = column.guess();
        List<String> options = new ArrayList<>(guess.options());
        if (column.from() != null) options.add(1, "from: " + value(column.from()));
        String type =
                options.size() == 1 ? Yaml.scalar(guess.type().toString()) : "{" + String.join(", ", options) + "}";
        String comment = guess.remark();
        if (guess.doubtful()) comment = doubt(table.name() + "." + Yaml.scalar(column.name()), comment);
        else if (comment.isEmpty()) comment = examples(column);
        line("      " + value(column.name()) + ": " + type, comment);
    }

    private static String examples(ColumnGuess column) {
        String examples = column.field().values.stream()
                .limit(column.isTime() ? 1 : 2)
                .map(Yaml::example)
                .collect(joining(", "));
        return column.captured() ? "from the path: " + examples : examples;
    }

    /// Days within the records are only suggested: a few stray times would each get a folder.
    private void printPartition(TableGuess table) {
        table.partition()
                .ifPresent(day -> line("    partition: " + list(List.of(day.name())), "a folder for each day"));
        ColumnGuess time = table.time().orElse(null);
        if (table.partition().isPresent() || time == null) return;
        UniqueNames names = new UniqueNames(TableSchema.INPUT_COLUMN);
        for (ColumnGuess column : table.columns()) names.claim(column.name());
        String day = names.claim("day");
        String options = String.join(
                ", ",
                TypeGuess.of(ColumnType.of(Kind.DATE), time.guess().format()).options());
        line("      # With millions of rows a day, these two lines give each day a folder:");
        line("      # " + day + ": {" + options + ", from: " + value(time.source(table.sample().records))
                + ", zone: UTC}");
        line("    # partition: [" + day + "]");
    }

    private String doubt(String subject, String remark) {
        doubts.add(subject + ": " + remark + ".");
        return "Check: " + remark;
    }

    private String list(List<String> names) {
        return names.stream().map(this::value).collect(joining(", ", "[", "]"));
    }

    private String value(String word) {
        usesDollar |= word.contains("${");
        return Yaml.scalar(word.replace("${", DOLLAR + "{"));
    }

    private void line(String code, String comment) {
        line(
                comment.isEmpty()
                        ? code
                        : code + " ".repeat(Math.max(2, COMMENT_COLUMN - code.length())) + "# " + comment);
    }

    private void line(String line) {
        text.append(line).append('\n');
    }
}
