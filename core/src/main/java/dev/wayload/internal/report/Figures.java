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
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.time.temporal.IsoFields;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Makes figures of statements. One that is at fault gives a figure that says so, and the report goes on.
final class Figures {
    /// More values than a screen has pixels for, and about a megabyte of a page.
    static final int MAX_ROWS = 50_000;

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
        String problem;
        try {
            LakeStatements.Result result = statements.run(narrowed, MAX_ROWS + 1);
            List<Heading> columns = headings(result);
            problem = result.rows().size() > MAX_ROWS
                    ? "It has more than 50,000 rows. Group them more coarsely, or add a LIMIT."
                    : ChartShapes.misfit(kind, columns);
            if (problem == null)
                return new Figure(id, title, note, kind, unit, narrowed, columns, result.rows(), null, List.of(), "");
        } catch (SQLException e) {
            problem = DuckDb.message(e).replaceAll("\\s*\\n\\s*", " ");
            if (DuckDb.isOfTheMachine(e)) throw e;
        } catch (UsageException e) {
            problem = String.valueOf(e.getMessage());
        }
        problems.add(place + problem);
        return new Figure(id, title, note, kind, unit, narrowed, List.of(), List.of(), null, List.of(), problem);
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

    /// Has an axis of time start out at `span`, if the figure has rows both there and elsewhere. Of `gaps`
    /// it marks those that its own days leave too, which spares a figure of weeks or months.
    static Figure focused(Figure figure, Days span, Collection<Days> gaps) {
        if (figure.rows().isEmpty() || figure.kind() == ChartKind.TABLE) return figure;
        Scale scale = figure.columns().getFirst().scale();
        if (scale != Scale.DATE && scale != Scale.TIME) return figure;
        NavigableSet<LocalDate> days = new TreeSet<>();
        for (List<@Nullable String> row : figure.rows()) {
            String x = row.getFirst();
            if (x != null) days.add(day(x));
        }
        // Rows may stand for weeks or months, which begin before the first day; and times need not be local ones.
        LocalDate first = span.first();
        LocalDate start = Stream.of(
                        first,
                        first.with(DayOfWeek.MONDAY),
                        first.withDayOfMonth(1),
                        first.with(IsoFields.DAY_OF_QUARTER, 1),
                        first.withDayOfYear(1))
                .filter(days::contains)
                .findFirst()
                .orElse(first);
        NavigableSet<LocalDate> inside =
                days.subSet(start.minusDays(1), true, span.last().plusDays(1), true);
        Days focus = inside.isEmpty() || inside.size() == days.size() ? null : new Days(inside.first(), inside.last());
        List<Days> shared = gaps.stream()
                .filter(gap -> days.contains(gap.first().minusDays(1))
                        && gap.last().plusDays(1).equals(days.ceiling(gap.first())))
                .toList();
        return marked(figure, figure.note(), focus, shared);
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
