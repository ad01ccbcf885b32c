package dev.wayload.internal.recipe;

import static java.util.Objects.requireNonNull;

import dev.wayload.RecipeException;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.SequencedMap;

/// One thing that is done to a table's rows once they are decoded.
public sealed interface Step {
    /// Differs between two steps whenever their results may.
    String meaning();

    /// Whether it leaves all rows and their earlier columns as they are.
    default boolean onlyAdds() {
        return false;
    }

    /// SQL over one row, with its place in the recipe.
    record Expression(String sql, String recipe, int line) {
        public RecipeException error(String message) {
            return new RecipeException(recipe, line, message);
        }

        /// On one line, as messages show it.
        @Override
        public String toString() {
            return sql.strip().replaceAll("\\s+", " ");
        }
    }

    /// Sets a column, which is a new one if `onlyAdds`.
    record Derive(ColumnRecipe column, Expression expression, boolean onlyAdds) implements Step {
        @Override
        public String meaning() {
            return "derive " + column.name() + " " + column.type() + column.reading() + " as " + expression;
        }
    }

    /// Keeps the rows for which the expression is true.
    record Filter(Expression expression) implements Step {
        @Override
        public String meaning() {
            return "filter " + expression;
        }
    }

    /// Keeps the first of an input's rows that agree in these columns; in all, if `everyColumn`.
    record Distinct(List<String> columns, boolean everyColumn) implements Step {
        @Override
        public String meaning() {
            return "distinct " + (everyColumn ? "all" : columns);
        }
    }

    /// Adds columns of the lookup's row whose key equals the columns `keys`.
    ///
    /// @param taken for each new column, the lookup's
    record Lookup(LookupRecipe lookup, List<String> keys, SequencedMap<String, String> taken) implements Step {
        @Override
        public String meaning() {
            StringBuilder meaning = new StringBuilder("lookup " + lookup.name() + " on " + keys + " " + taken);
            for (String name : taken.values())
                meaning.append(requireNonNull(lookup.table().column(name)).reading());
            return meaning.toString();
        }

        @Override
        public boolean onlyAdds() {
            return true;
        }
    }

    /// Sets columns to properties of the first polygon that covers a row's position.
    ///
    /// @param name the table and the first of these columns, as in `trips.pickup_zone`
    /// @param source an absolute path or an http(s) address
    record Zone(String name, String source, Roles.Position position, List<Property> properties) implements Step {
        /// A property of the polygons, and the column that takes it.
        ///
        /// @param fills whether the column exists already, and only its NULLs are replaced
        public record Property(String name, ColumnRecipe column, boolean fills) {}

        public int addedColumns() {
            return (int)
                    properties.stream().filter(property -> !property.fills()).count();
        }

        @Override
        public String meaning() {
            StringBuilder meaning = new StringBuilder("zone on " + position.lon() + " " + position.lat());
            for (Property property : properties) {
                meaning.append(" " + property.column().name() + " from "
                        + property.name().toLowerCase(Locale.ROOT)
                        + property.column().reading());
            }
            return meaning.toString();
        }

        @Override
        public boolean onlyAdds() {
            return addedColumns() == properties.size();
        }
    }

    /// Adds the local day of a timestamp, or the first day of its month.
    record Period(String column, String time, ZoneId zone, boolean month) implements Step {
        @Override
        public String meaning() {
            return toString();
        }

        @Override
        public boolean onlyAdds() {
            return true;
        }
    }

    /// Adds the S2 cell in which a row's position lies.
    record S2(String column, Roles.Position position, int level) implements Step {
        @Override
        public String meaning() {
            return toString();
        }

        @Override
        public boolean onlyAdds() {
            return true;
        }
    }

    /// Adds the number that the target has for the text in `source`.
    ///
    /// @param table lists the numbers
    record Register(String source, String column, Summary table) implements Step {
        @Override
        public String meaning() {
            return toString();
        }
    }

    /// Makes these columns NULL in the rows where all of them have these values.
    record Blank(SequencedMap<String, Double> values) implements Step {
        @Override
        public String meaning() {
            return toString();
        }
    }
}
