package dev.wayload.internal.recipe;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Tells whether rows loaded under one version of a recipe can stand beside those of another.
public final class RecipeChange {
    private RecipeChange() {}

    /// The first difference that would mix meanings, or null if there is none. New columns, further spellings,
    /// another sort order, and `required` or `round` leave the meaning of loaded values as it is.
    public static @Nullable String conflict(Recipe before, Recipe after) {
        if (!before.unit().equals(after.unit())) return "its unit has changed";
        for (TableRecipe table : after.tables()) {
            if (before.table(table.name()) == null) return "the table " + table.name() + " is new";
        }
        for (TableRecipe old : before.tables()) {
            TableRecipe table = after.table(old.name());
            String conflict = table == null ? "the table " + old.name() + " is gone" : conflict(old, table);
            if (conflict != null) return conflict;
        }
        for (Summary summary : after.summaries()) {
            if (!summary.equals(before.summary(summary.name())))
                return "the summary " + summary.name() + " is new or has changed";
        }
        return before.summaries().size() == after.summaries().size() ? null : "one of its summaries is gone";
    }

    private static @Nullable String conflict(TableRecipe before, TableRecipe after) {
        if (!before.files().toString().equals(after.files().toString())
                || !before.records().equals(after.records())
                || !readsAlike(before.csv(), after.csv())) {
            return "the table " + after.name() + " reads other files or records";
        }
        if (!before.schema().partition().equals(after.schema().partition())) {
            return "the table " + after.name() + " is partitioned differently";
        }
        if (!Objects.equals(before.key(), after.key()))
            return "the table " + after.name() + " has another key or version";
        for (ColumnRecipe old : before.columns()) {
            ColumnRecipe column = after.column(old.name());
            String name = "the column " + after.name() + "." + old.name();
            if (column == null) return name + " is gone";
            if (!old.type().equals(column.type())) return name + " has another type";
            if (!extendsSource(old.source(), column.source()) || !old.reading().equals(column.reading()))
                return name + " is read differently";
        }
        for (String name : before.schema().names()) {
            if (!after.schema().names().contains(name)) return "the column " + after.name() + "." + name + " is gone";
        }
        return extendsSteps(before.steps(), after.steps()) ? null : "the steps of " + after.name() + " have changed";
    }

    /// Whether the earlier steps stand in their order, and any others only add columns.
    private static boolean extendsSteps(List<Step> before, List<Step> after) {
        int matched = 0;
        for (Step step : after) {
            if (matched < before.size()
                    && step.meaning().equals(before.get(matched).meaning())) matched++;
            else if (!step.onlyAdds()) return false;
        }
        return matched == before.size();
    }

    /// The other options can only make a file readable that was not, or the reverse.
    private static boolean readsAlike(CsvOptions before, CsvOptions after) {
        return before.header().equals(after.header()) && (before.decimal() == 0 || before.decimal() == after.decimal());
    }

    private static boolean extendsSource(ColumnRecipe.Source before, ColumnRecipe.Source after) {
        if (before instanceof ColumnRecipe.FromField old && after instanceof ColumnRecipe.FromField field) {
            return old.depth() == field.depth() && Collections.indexOfSubList(field.spellings(), old.spellings()) == 0;
        }
        return before.equals(after);
    }
}
