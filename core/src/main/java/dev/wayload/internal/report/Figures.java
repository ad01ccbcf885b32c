package dev.wayload.internal.report;

import dev.wayload.QueryHandler;
import dev.wayload.UsageException;
import dev.wayload.internal.lake.LakeStatements;
import dev.wayload.internal.page.ChartKind;
import dev.wayload.internal.page.Figure;
import dev.wayload.internal.page.Figure.Days;
import dev.wayload.internal.page.Figure.Heading;
import dev.wayload.internal.page.Figure.Scale;
import dev.wayload.internal.recipe.Chart;
import dev.wayload.internal.recipe.Step;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.Sql;
import java.io.IOException;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// Makes figures of statements. One that is at fault gives a figure that says so, and the report goes on.
final class Figures {
    /// More values than a screen has pixels for, and about a megabyte of a page.
    static final int MAX_ROWS = 50_000;

    private static final Pattern QUOTED = Pattern.compile("\"([^\"]+)\"");

    private final LakeStatements statements;

    /// By table, what its rows in the report's period fulfil.
    private final Map<String, String> conditions;

    private final List<String> problems = new ArrayList<>();

    Figures(LakeStatements statements, Map<String, String> conditions) {
        this.statements = statements;
        this.conditions = conditions;
    }

    /// A sentence for each figure that could not be made.
    List<String> problems() {
        return problems;
    }

    Figure query(String id, String title, String note, ChartKind kind, String unit, String sql)
            throws SQLException, IOException {
        return query(id, title, note, kind, unit, sql, title + ": ");
    }

    Figure of(String id, Chart chart) throws SQLException, IOException {
        Step.Expression sql = chart.sql();
        String place = sql.recipe() + ", line " + sql.line() + ", chart " + chart.name() + ": ";
        return query(id, chart.title(), chart.note(), chart.kind(), chart.unit(), sql.sql(), place);
    }

    private Figure query(String id, String title, String note, ChartKind kind, String unit, String sql, String place)
            throws SQLException, IOException {
        String narrowed = narrowed(sql.strip());
        Function<String, Figure> failed = shown ->
                new Figure(id, title, note, kind, unit, narrowed, List.of(), List.of(), null, List.of(), shown);
        String escape = escapeFromPeriod(sql);
        if (escape != null) return failed.apply(noted(place, escape));
        try {
            LakeStatements.Result result = statements.run(narrowed, MAX_ROWS + 1);
            List<Heading> columns = headings(result);
            String problem = result.rows().size() > MAX_ROWS
                    ? "It has more than 50,000 rows. Group them more coarsely, or add a LIMIT."
                    : ChartShapes.misfit(kind, columns);
            if (problem != null) return failed.apply(noted(place, problem));
            return new Figure(id, title, note, kind, unit, narrowed, columns, result.rows(), null, List.of(), "");
        } catch (SQLException e) {
            String problem = DuckDb.message(e).replaceAll("\\s*\\n\\s*", " ");
            if (DuckDb.isOfTheMachine(e) && !isAboutOwnFile(problem, sql)) throw e;
            return failed.apply(noted(place, problem));
        } catch (UsageException e) {
            // The message names a lookup's path or address, and pages are passed on.
            problems.add(place + e.getMessage());
            return failed.apply("What it selects from could not be read. The command that made this page said why.");
        }
    }

    private String noted(String place, String problem) {
        problems.add(place + problem);
        return problem;
    }

    /// A name with its schema finds the whole table, and not the subquery that narrows it.
    private @Nullable String escapeFromPeriod(String sql) {
        for (String table : conditions.keySet()) {
            String qualified = "(?i)\\b(main|memory)\"?\\s*\\.\\s*\"?" + Pattern.quote(table) + "\\b";
            if (Pattern.compile(qualified).matcher(sql).find())
                return "Write " + table + " without its schema, or --from and --until cannot narrow it.";
        }
        return null;
    }

    /// Whether a failure names a file that the statement itself reads, and so none of the lake's.
    private static boolean isAboutOwnFile(String failure, String sql) {
        return QUOTED.matcher(failure).results().anyMatch(name -> sql.contains(Sql.literal(name.group(1))));
    }

    /// The very statement that runs is shown, so that `wayload query` gives the same rows.
    private String narrowed(String sql) {
        for (Map.Entry<String, String> table : conditions.entrySet())
            sql = Sql.with(table.getKey(), "FROM " + Sql.name(table.getKey()) + " WHERE " + table.getValue(), sql);
        return sql;
    }

    private static List<Heading> headings(LakeStatements.Result result) {
        List<Heading> headings = new ArrayList<>();
        for (QueryHandler.ResultColumn column : result.columns()) {
            String type = result.types().get(headings.size());
            Scale scale = column.numeric() ? Scale.NUMBER : type.equals("DATE") ? Scale.DATE : Scale.TEXT;
            headings.add(new Heading(column.name(), type.matches("TIMESTAMP[^\\[]*") ? Scale.TIME : scale));
        }
        return headings;
    }

    /// The day of a date or time as SQL writes it. One that Java cannot read is far away.
    static LocalDate day(String text) {
        try {
            return text.contains("(BC)") ? LocalDate.MIN : LocalDate.parse(text.split(" ", 2)[0]);
        } catch (DateTimeParseException _) {
            return text.startsWith("-") ? LocalDate.MIN : LocalDate.MAX;
        }
    }

    static Figure marked(Figure figure, String note, @Nullable Days focus, List<Days> gaps) {
        return new Figure(
                figure.id(),
                figure.title(),
                note,
                figure.kind(),
                figure.unit(),
                figure.sql(),
                figure.columns(),
                figure.rows(),
                focus,
                gaps,
                figure.problem());
    }
}
