package dev.wayload.internal.compare;

import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.TableSchema.Field;
import dev.wayload.internal.compare.Questions.Question;
import dev.wayload.internal.format.FormatLibrary;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.Sql;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Finds in any table an aggregate like an analyst's, and a condition that about a twelfth of the rows meet.
final class QuestionChooser {
    private static final int PARTS = 12;
    private static final int MAX_GROUPS = 100;

    private final Connection duck;
    private final List<Field> fields;
    /// For a column of the rows' places.
    private final String placeName;

    private final Set<String> used = new HashSet<>();

    /// @param span from the first row that meets it to the last
    private record Condition(String sql, FormatLibrary.Bound bound, long rows, long span) {}

    QuestionChooser(Connection duck, List<Field> fields) {
        this.duck = duck;
        this.fields = fields;
        placeName = Stream.iterate("_row", name -> "_" + name)
                .filter(name -> fields.stream().map(Field::name).noneMatch(name::equalsIgnoreCase))
                .findFirst()
                .orElseThrow();
    }

    Questions choose() throws SQLException {
        long rows = Long.parseLong(values("count(*)").getFirst());
        Condition twelfth = twelfth(rows);
        String group = group();
        String select =
                "SELECT " + (group == null ? "" : group + ", ") + "count(*)" + measure() + " FROM " + Questions.TABLE;
        String grouping = group == null ? "" : " GROUP BY 1 ORDER BY 1";
        // A library takes no columns for all of them.
        if (used.isEmpty()) used.add(twelfth.bound.column());
        Question full = question(select + grouping, new FormatLibrary.Need(Set.copyOf(used), null), rows);
        used.add(twelfth.bound.column());
        Question part = question(
                select + " WHERE " + twelfth.sql + grouping,
                new FormatLibrary.Need(Set.copyOf(used), twelfth.bound),
                twelfth.rows);

        SequencedMap<String, String> types = new LinkedHashMap<>();
        for (List<String> column : Questions.ask(duck, "DESCRIBE " + Questions.TABLE))
            types.put(column.get(0), column.get(1));
        String checksum = "SELECT count(*), sum(hash(*COLUMNS(*))) FROM " + Questions.TABLE;
        return new Questions(types, full, part, question(checksum, FormatLibrary.Need.ALL, rows));
    }

    private Question question(String sql, FormatLibrary.Need need, long rows) throws SQLException {
        return new Question(sql, need, rows, Questions.ask(duck, sql));
    }

    /// The first text column with a few values.
    private @Nullable String group() throws SQLException {
        for (Field field : fields) {
            if (field.type().kind() != Kind.STRING) continue;
            long groups = distinct(field);
            if (groups > 1 && groups <= MAX_GROUPS) return use(field);
        }
        return null;
    }

    /// Of the amounts, or else of the integers, the one with the most values. A sum of floats would depend on the
    /// order.
    private String measure() throws SQLException {
        Field best = null;
        long bestScore = 0;
        for (Field field : fields) {
            boolean amount = field.type().hasFraction();
            if (!field.type().isNumber()) continue;
            long values = distinct(field);
            long score = amount && values > 1 ? values + Integer.MAX_VALUE : values;
            if (score > bestScore) best = field;
            bestScore = Math.max(score, bestScore);
        }
        if (best == null) return "";
        return (best.type().isFloat() ? ", min($), max($)" : ", sum($)").replace("$", use(best));
    }

    /// Takes the column whose lowest twelfth lies closest together, and a time before a number. If no column has a
    /// bound that comes near a twelfth, the rows are numbered.
    private Condition twelfth(long rows) throws SQLException {
        List<Condition> conditions = new ArrayList<>();
        for (Field field : fields) {
            Kind kind = field.type().kind();
            String name = Sql.name(field.name());
            if (kind == Kind.DATE)
                lowest(field.name(), "DATE '%s'", "(" + name + " - DATE '1970-01-01')")
                        .ifPresent(conditions::addFirst);
            else if (kind == Kind.TIMESTAMP)
                lowest(
                                field.name(),
                                (field.type().wallClock() ? "TIMESTAMP" : "TIMESTAMPTZ") + " '%s'",
                                "epoch_us(" + name + ")")
                        .ifPresent(conditions::addFirst);
            else if (kind.integerBits > 0 && kind != Kind.UINT64)
                lowest(field.name(), "%s", name).ifPresent(conditions::add);
        }
        Optional<Condition> best = conditions.stream()
                .filter(condition -> Math.abs(condition.rows * PARTS - rows) <= Math.max(rows / 4, PARTS))
                .min(Comparator.comparingLong(condition -> condition.span * PARTS / rows / 2));
        if (best.isPresent()) return best.get();
        DuckDb.execute(duck, "CREATE OR REPLACE TABLE " + Questions.TABLE + " AS " + withPlaces("*"));
        return lowest(placeName, "%s", placeName).orElseThrow();
    }

    private String withPlaces(String columns) {
        return "SELECT %s, %s AS %s FROM %s".formatted(columns, Questions.PLACE, placeName, Questions.TABLE);
    }

    /// @param literal how SQL spells one of the column's values
    /// @param number the SQL for the value as a [FormatLibrary.Bound] has it
    private Optional<Condition> lowest(String column, String literal, String number) throws SQLException {
        String name = Sql.name(column);
        List<String> bound =
                values("quantile_disc(%1$s, 1 / %3$s), quantile_disc(%2$s, 1 / %3$s)".formatted(name, number, PARTS));
        if (bound.getFirst().equals("NULL")) return Optional.empty();
        String sql = name + " <= " + literal.replace("%s", bound.getFirst());
        List<String> met = Questions.ask(
                        duck,
                        "SELECT count(*), max(%1$s) - min(%1$s) FROM (%2$s) WHERE met"
                                .formatted(placeName, withPlaces(sql + " AS met")))
                .getFirst();
        return Optional.of(new Condition(
                sql,
                new FormatLibrary.Bound(column, Long.parseLong(bound.getLast())),
                Long.parseLong(met.getFirst()),
                Long.parseLong(met.getLast())));
    }

    private long distinct(Field field) throws SQLException {
        return Long.parseLong(
                values("count(DISTINCT " + Sql.name(field.name()) + ")").getFirst());
    }

    private List<String> values(String aggregates) throws SQLException {
        return Questions.ask(duck, "SELECT " + aggregates + " FROM " + Questions.TABLE)
                .getFirst();
    }

    private String use(Field field) {
        used.add(field.name());
        return Sql.name(field.name());
    }
}
