package dev.wayload.internal.tune;

import static java.util.Objects.requireNonNull;

import dev.wayload.Tune;
import dev.wayload.internal.batch.PageStyle;
import dev.wayload.internal.batch.PageStyles;
import dev.wayload.internal.recipe.Roles;
import dev.wayload.internal.recipe.TableRecipe;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/// Measures a table's sort orders, and picks the smallest that the goal allows.
final class LayoutSearch {
    /// Quick, yet with a trial of every encoding, so that each order gets those that suit it.
    private static final PageStyles FOR_COMPARING =
            new PageStyles(new PageStyle(PageStyle.Encoding.AUTO, PageStyle.Codec.ZSTD, 3), Map.of());

    /// How much more than now, or than the least, a query may read.
    private static final double KEEP_FACTOR = 1.25;

    private static final double GOAL_FACTOR = 1.5;

    record Trial(
            Layout layout,
            double size,
            @Nullable Double areaShare,
            @Nullable Double keyShare) {
        /// Decides between orders of about one size.
        double reading() {
            return Objects.requireNonNullElse(areaShare, 1.0) * Objects.requireNonNullElse(keyShare, 1.0);
        }
    }

    /// The given layout first.
    final List<Trial> trials = new ArrayList<>();

    final @Nullable String key;
    private final Tune.Goal goal;

    LayoutSearch(Draft draft, String name, Survey survey, Workshop shop) throws IOException {
        TableRecipe given = draft.table(name);
        key = key(given, shop.options().key());
        goal = shop.options().goal();
        Roles.Position position = given.roles().position();
        for (Layout layout : Layout.candidates(draft.recipe(), given, key, survey.size(name))) {
            TableRecipe table = draft.edit(name, editor -> layout.writeOver(Layout.of(given), editor))
                    .table(name);
            // A value from --set, or one that the recipe's rules forbid, has not come through.
            if (!Layout.of(table).equals(layout)) continue;
            Sample runs = survey.runs(name).as(table);
            ReadShares reads = new ReadShares(survey.scattered(name).as(table), shop.workers());
            trials.add(new Trial(
                    layout,
                    shop.write(runs.stored().with(FOR_COMPARING), runs.batches())
                            .perRow(),
                    position == null
                            ? null
                            : reads.byArea(position, shop.options().areaKm()),
                    key == null ? null : reads.byKey(key)));
        }
    }

    private static @Nullable String key(TableRecipe table, @Nullable String asked) {
        if (asked != null && table.schema().names().contains(asked)) return asked;
        if (table.roles().id() != null) return table.roles().id();
        return table.schema().sort().isEmpty() ? null : table.schema().sort().getFirst();
    }

    Layout best() {
        Trial given = trials.getFirst();
        Predicate<Trial> keeps = within(Trial::areaShare, given.areaShare, KEEP_FACTOR)
                .and(within(Trial::keyShare, given.keyShare, KEEP_FACTOR));
        Predicate<Trial> allowed = switch (goal) {
            case KEEP -> keeps;
            case SIZE -> _ -> true;
            case AREA -> given.areaShare == null ? keeps : nearLeast(Trial::areaShare);
            case KEY -> given.keyShare == null ? keeps : nearLeast(Trial::keyShare);
        };
        double least =
                trials.stream().filter(allowed).mapToDouble(Trial::size).min().orElseThrow();
        List<Trial> smallest = trials.stream()
                .filter(allowed)
                .filter(trial -> !TuneOptions.gains(least, trial.size))
                .toList();
        return smallest.contains(given)
                ? given.layout
                : Collections.min(smallest, Comparator.comparingDouble(Trial::reading)).layout;
    }

    private Predicate<Trial> nearLeast(Function<Trial, @Nullable Double> share) {
        double least = trials.stream()
                .mapToDouble(trial -> requireNonNull(share.apply(trial)))
                .min()
                .orElseThrow();
        return within(share, least, GOAL_FACTOR);
    }

    /// Where groups happen to end can always cost one more.
    private static Predicate<Trial> within(
            Function<Trial, @Nullable Double> share, @Nullable Double bound, double factor) {
        return trial -> bound == null || requireNonNull(share.apply(trial)) <= bound * factor + 1.0 / ReadShares.GROUPS;
    }
}
