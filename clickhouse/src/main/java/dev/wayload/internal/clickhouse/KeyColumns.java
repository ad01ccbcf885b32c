package dev.wayload.internal.clickhouse;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.recipe.ColumnRecipe;
import dev.wayload.internal.recipe.RowKey;
import dev.wayload.internal.recipe.TableRecipe;
import org.jspecify.annotations.Nullable;

/// Checks that a keyed table gives back the very keys, versions and digests that it was given. Later rows are compared
/// with those, so a changed one would double a row or keep an outdated one.
final class KeyColumns {
    private KeyColumns() {}

    /// What is wrong with the table, in words that follow its name; null if nothing is.
    static @Nullable String problem(TableRecipe recipe, RowKey key, TableFitter.Fitted fitted) {
        for (String name : key.columns()) {
            String change = change(fitted, name);
            if (change != null)
                return has(fitted, name) + ", which " + change + ", so it cannot hold a key" + advice(recipe, name);
        }
        String version = key.version();
        String change = change(fitted, version);
        if (change == null && !requireNonNull(fitted.columns().get(version)).holdsNull() && mayBeNull(recipe, version))
            change = "puts a default for NULL";
        if (change != null)
            return has(fitted, version) + ", which " + change + ", so it cannot hold a version"
                    + advice(recipe, version);
        return type(fitted, RowKey.DIGEST_COLUMN).plain().equals("Int64")
                ? null
                : has(fitted, RowKey.DIGEST_COLUMN) + "; make it Int64";
    }

    private static @Nullable String change(TableFitter.Fitted fitted, String name) {
        TableFitter.Sent sent = requireNonNull(fitted.columns().get(name));
        if (sent.parsed()) return "may spell a text differently";
        if (sent.wire().rounds() != null) return "rounds";
        return sent.wire().skips() != null ? "shifts a wall clock" : null;
    }

    private static boolean mayBeNull(TableRecipe recipe, String name) {
        ColumnRecipe column = recipe.column(name);
        return column == null || !(Definitions.isFilledByPath(column, recipe) || column.required());
    }

    private static ServerType type(TableFitter.Fitted fitted, String name) {
        return ServerType.parse(
                requireNonNull(fitted.table().columns().get(name)).type());
    }

    private static String has(TableFitter.Fitted fitted, String name) {
        return "has " + name + " as "
                + requireNonNull(fitted.table().columns().get(name)).type();
    }

    private static String advice(TableRecipe recipe, String name) {
        return "; make it Nullable("
                + Definitions.plainType(recipe.schema().field(name).type()) + ")";
    }
}
