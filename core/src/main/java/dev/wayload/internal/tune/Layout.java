package dev.wayload.internal.tune;

import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.RecipeEditor;
import dev.wayload.internal.recipe.Roles;
import dev.wayload.internal.recipe.Step;
import dev.wayload.internal.recipe.TableRecipe;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// How a table's rows are ordered.
///
/// @param s2Level null if the table has no cells that may change
record Layout(List<String> sort, @Nullable Integer s2Level, boolean filled) {
    private static final List<Integer> S2_LEVELS = List.of(6, 8, 10, 12);
    private static final String NEW_CELL_COLUMN = "s2_cell";

    /// Each further column costs a sort and a write of the sample.
    private static final int HEAVY_COLUMNS = 3;

    static Layout of(TableRecipe table) {
        Step.S2 cells = cellsOf(table);
        return new Layout(
                table.schema().sort(),
                cells == null ? null : cells.level(),
                table.schema().rowGroups().filled());
    }

    /// Only the last step's, since a later one could compute other values from them.
    static Step.@Nullable S2 cellsOf(TableRecipe table) {
        return !table.steps().isEmpty() && table.steps().getLast() instanceof Step.S2 cells ? cells : null;
    }

    /// The present one first.
    static Set<Layout> candidates(Recipe recipe, TableRecipe table, @Nullable String key, FileSizes sizes) {
        Layout present = of(table);
        Set<Layout> layouts = new LinkedHashSet<>(List.of(present));
        List<String> partition = table.schema().partition();
        Roles roles = table.roles();
        if (key != null) layouts.add(present.sorted(List.of(key), present.sort));
        if (roles.id() != null && roles.time() != null) {
            layouts.add(present.sorted(List.of(roles.id(), roles.time()), List.of()));
            layouts.add(present.sorted(List.of(roles.time(), roles.id()), List.of()));
        } else {
            for (String column : present.sort) layouts.add(present.sorted(List.of(column), present.sort));
            List<String> heavy = table.schema().names().stream()
                    .filter(column -> !present.sort.contains(column) && !partition.contains(column))
                    .sorted(Comparator.comparingDouble(column -> -sizes.perRow(column)))
                    .limit(HEAVY_COLUMNS)
                    .toList();
            for (String column : heavy) {
                layouts.add(present.sorted(present.sort, List.of(column)));
                layouts.add(present.sorted(List.of(column), present.sort));
            }
        }
        String cell = freeCellColumn(recipe, table);
        if (cell == null) return layouts;
        List<String> within =
                roles.id() != null && roles.time() != null ? List.of(roles.id(), roles.time()) : present.sort;
        List<String> byCell = present.sorted(List.of(cell), within).sort;
        for (int level : S2_LEVELS) layouts.add(new Layout(byCell, level, false));
        layouts.add(new Layout(byCell, S2_LEVELS.getLast(), true));
        return layouts;
    }

    /// The column whose cells can have any level without changing what other columns, folders or summaries hold.
    private static @Nullable String freeCellColumn(Recipe recipe, TableRecipe table) {
        Step.S2 cells = cellsOf(table);
        if (cells == null) {
            boolean hasNone = table.steps().stream().noneMatch(Step.S2.class::isInstance);
            return hasNone && table.roles().position() != null ? NEW_CELL_COLUMN : null;
        }
        String cell = cells.column();
        boolean used = table.schema().partition().contains(cell)
                || recipe.summaries().stream()
                        .anyMatch(summary -> summary.schema().names().contains(cell))
                || table.computed().values().stream()
                        .anyMatch(value -> value.sql().contains(cell));
        return used ? null : cell;
    }

    private Layout sorted(List<String> first, List<String> then) {
        return new Layout(
                Stream.concat(first.stream(), then.stream()).distinct().toList(), s2Level, false);
    }

    void writeOver(Layout present, RecipeEditor table) {
        if (s2Level != null && present.s2Level == null)
            table.addStep("s2: {cell: " + NEW_CELL_COLUMN + ", level: " + s2Level + "}");
        else if (!Objects.equals(s2Level, present.s2Level)) table.setInLastS2("level", String.valueOf(s2Level));
        if (!sort.equals(present.sort)) table.setList("sort", sort);
        if (filled != present.filled) table.set(String.valueOf(filled), "row_groups", "filled");
    }
}
