package dev.wayload.internal.report;

import static dev.wayload.internal.page.Measurements.counted;
import static java.util.Objects.requireNonNull;

import dev.wayload.TargetStatus;
import dev.wayload.UsageException;
import dev.wayload.internal.lake.LakeConnection;
import dev.wayload.internal.lake.LakeSession;
import dev.wayload.internal.page.Figure;
import dev.wayload.internal.page.Figure.Days;
import dev.wayload.internal.page.Page;
import dev.wayload.internal.recipe.Chart;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.RecipeParser;
import dev.wayload.internal.recipe.TableRecipe;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Makes the page of one state of a lake.
public final class Reporter {
    private final Request request;
    private final LakeSession session;
    private final List<Recipe> recipes;
    private final Figures figures;
    private final Health health;
    private final List<String> facts = new ArrayList<>();

    /// What to report.
    ///
    /// @param charts a recipe whose charts take the place of those that the lake has for its name
    public record Request(
            @Nullable String from,
            @Nullable String until,
            @Nullable RecipeParser charts) {}

    /// A page, and a sentence for each figure in it that could not be made.
    public record Outcome(Page page, List<String> problems) {}

    private Reporter(LakeConnection connection, LakeSession session, Request request) throws SQLException {
        this.request = request;
        this.session = session;
        recipes = session.recipes().owners().values().stream()
                .map(Recipe::name)
                .distinct()
                .map(name -> requireNonNull(session.recipes().newest().get(name)))
                .toList();
        figures = new Figures(connection.statements(session), conditions());
        health = new Health(figures);
    }

    public static Outcome report(LakeConnection connection, Request request) throws IOException {
        return connection.read(session -> new Reporter(connection, session, request).report());
    }

    private Map<String, String> conditions() {
        Map<String, String> conditions = new LinkedHashMap<>();
        if (request.from == null && request.until == null) return conditions;
        for (Recipe recipe : recipes) {
            for (Timeline timeline : Timeline.of(recipe))
                conditions.put(timeline.table(), timeline.during(request.from, request.until));
        }
        if (conditions.isEmpty())
            throw new UsageException("No table of this lake has a date or a timestamp. Leave out --from and --until.");
        facts.add(((request.from == null ? "" : "from " + request.from)
                        + (request.until == null ? "" : " until " + request.until))
                .strip());
        return conditions;
    }

    private Outcome report() throws SQLException, IOException {
        List<String> names = recipes.stream().map(Recipe::name).toList();
        if (names.isEmpty()) throw new UsageException("This lake has no tables yet. 'wayload run' loads some.");
        if (request.charts != null && !names.contains(request.charts.name())) {
            throw new UsageException("This lake has nothing from a recipe named " + request.charts.name()
                    + ", only from " + String.join(" and ", names) + ".");
        }
        List<Page.Section> sections = new ArrayList<>();
        for (Recipe recipe : recipes) sections.addAll(sections(recipe));
        TargetStatus status = session.status();
        sections.add(health.section(status, session.tables()));
        facts.add(counted(status.inputs().size(), "input"));
        return new Outcome(new Page(String.join(", ", names), facts, sections), figures.problems());
    }

    private List<Page.Section> sections(Recipe recipe) throws SQLException, IOException {
        Days span = null;
        Set<Days> gaps = new LinkedHashSet<>();
        for (Timeline timeline : Timeline.of(recipe)) {
            DayCounts counts = recipe.table(timeline.table()) == null ? null : health.countDays(timeline);
            if (counts == null) continue;
            Days days = counts.span();
            gaps.addAll(counts.gaps());
            facts.add(counted(counts.total(), "row") + " of " + timeline.table() + ", " + days.first()
                    + (days.last().equals(days.first()) ? "" : " to " + days.last()));
            span = span == null
                    ? days
                    : new Days(
                            Collections.min(List.of(span.first(), days.first())),
                            Collections.max(List.of(span.last(), days.last())));
        }
        List<Chart> charts = charts(recipe);
        List<Page.Section> sections = new ArrayList<>();
        List<Figure> drawn = new ArrayList<>();
        for (Chart chart : charts) {
            Figure figure = figures.of(recipes.size() == 1 ? chart.name() : recipe.name() + "." + chart.name(), chart);
            drawn.add(span == null ? figure : TimeAxis.focused(figure, span, gaps));
        }
        if (!charts.isEmpty())
            return List.of(
                    new Page.Section(recipes.size() == 1 ? "Charts" : recipe.name(), recipe.description(), drawn));
        for (TableRecipe table : recipe.tables())
            sections.add(new Page.Section("Profile of " + table.name(), "", new Profile(table, figures).figures()));
        return sections;
    }

    private List<Chart> charts(Recipe stored) {
        return request.charts != null && request.charts.name().equals(stored.name())
                ? request.charts.resolve(stored.settings(), Map.of()).charts()
                : stored.charts();
    }
}
