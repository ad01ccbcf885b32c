package dev.wayload.internal.recipe;

import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.batch.TableSchema.Field;
import dev.wayload.internal.recipe.Accumulator.Extreme;
import dev.wayload.internal.recipe.Accumulator.Side;
import dev.wayload.internal.recipe.Aggregate.Function;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Reads one entry under `summaries:`.
final class SummaryParser {
    static final List<String> KEYS = List.of("of", "by", "columns", "partition");
    private static final int MAX_KEYS = 32;
    private static final List<String> FUNCTIONS = List.of("count", "sum", "avg", "min", "max", "west", "east", "box");
    private static final Pattern CALL = Pattern.compile("(?s)(\\w+)\\s*\\((.*)\\)");

    private final TableRecipe source;

    private SummaryParser(TableRecipe source) {
        this.source = source;
    }

    static Summary parse(YamlNode node, List<TableRecipe> tables) {
        node.allowOnly(KEYS);
        YamlNode of = node.required("of");
        for (TableRecipe table : tables)
            if (table.name().equals(of.text())) return new SummaryParser(table).parse(node);
        throw of.unknown(
                "table", of.text(), tables.stream().map(TableRecipe::name).toList());
    }

    private Summary parse(YamlNode node) {
        if (source.key() != null)
            throw node.error("A summary cannot forget a row that is replaced, and " + source.name()
                    + " has a key. Use 'wayload query' for it.");
        if (source.schema().hidesColumns()) {
            throw node.error("A summary is checked against its table, and Wayload cannot read the split integers of "
                    + source.name() + ". Give them another encoding.");
        }
        List<String> by = node.names("by", source.working().names());
        if (by.isEmpty() || by.size() > MAX_KEYS)
            throw node.error("Name 1 to " + MAX_KEYS + " columns that tell groups apart, as in by: [vehicle_id].");
        for (String key : by) {
            if (source.schema().names().contains(key) || source.periodOfStored(key) != null) continue;
            throw node.required("by")
                    .error("A summary groups by stored columns, or by the day_of or month_of one. Store " + key + ".");
        }
        List<Field> keys = by.stream().map(source.working()::field).toList();
        List<String> partition = node.names("partition", by);
        for (String name : partition) {
            node.required("partition").requirePlainName(name, "partition column");
            ColumnParser.requireFitForFolders(
                    node.required("partition"), source.working().field(name).type());
            if (source.working().field(name).type().isText()
                    && !source.schema().partition().contains(name))
                throw node.required("partition").error("Text can partition a summary only if it partitions its table.");
        }
        List<Field> fields = new ArrayList<>(keys);
        List<Aggregate> aggregates = new ArrayList<>();
        for (YamlNode column : node.required("columns").entries().values()) {
            column.requirePlainName(column.key(), "column");
            if (fields.stream().anyMatch(field -> field.name().equalsIgnoreCase(column.key())))
                throw column.error("The name '" + column.key() + "' is taken. Give this column another.");
            aggregates.add(aggregate(column));
            fields.add(aggregates.getLast().field());
        }
        if (aggregates.isEmpty()) throw node.required("columns").error("A summary has at least one column.");
        return new Summary(new TableSchema(node.key(), fields, partition, by), source.name(), keys, aggregates, false);
    }

    private Aggregate aggregate(YamlNode node) {
        Matcher call = CALL.matcher(node.text().strip());
        if (!call.matches()) throw node.error("Write one aggregate, such as count(*) or min(time).");
        String name = call.group(1).toLowerCase(Locale.ROOT);
        if (!FUNCTIONS.contains(name)) throw node.unknown("aggregate", call.group(1), FUNCTIONS);
        Function function = Function.valueOf(name.toUpperCase(Locale.ROOT));
        List<String> arguments = List.of(call.group(2).strip().split("\\s*,\\s*", -1));
        if (arguments.size() != (function == Function.BOX ? 2 : 1))
            throw node.error(function == Function.BOX ? "Write it like box(lon, lat)." : name + " takes one column.");
        boolean allRows = function == Function.COUNT && arguments.getFirst().equals("*");
        List<Accumulator> accumulators =
                allRows ? List.of(new Accumulator.Count(null)) : accumulators(node, function, arguments);
        ColumnType type = switch (function) {
            case AVG -> ColumnType.of(Kind.FLOAT64);
            case BOX -> ColumnType.of(Kind.GEOMETRY);
            default -> accumulators.getFirst().fields().getFirst().type();
        };
        return new Aggregate(new Field(node.key(), type), function, accumulators);
    }

    private List<Accumulator> accumulators(YamlNode node, Function function, List<String> arguments) {
        Field column = column(node, arguments.getFirst());
        return switch (function) {
            case COUNT -> List.of(new Accumulator.Count(column));
            case SUM -> List.of(sum(node, column));
            case AVG -> List.of(sum(node, column), new Accumulator.Count(column));
            case MIN, MAX -> {
                if (column.type().isText()) throw node.error("A summary takes no least or greatest text.");
                yield List.of(new Extreme(column, function == Function.MAX, Side.BOTH));
            }
            default -> {
                Roles.requireDegrees(node, column);
                List<Accumulator> edges = new ArrayList<>(range(column, Side.NEGATIVE));
                edges.addAll(range(column, Side.NOT_NEGATIVE));
                if (function == Function.BOX) {
                    Roles.requireDegrees(node, column(node, arguments.getLast()));
                    edges.addAll(range(column(node, arguments.getLast()), Side.BOTH));
                }
                yield edges;
            }
        };
    }

    private static List<Accumulator> range(Field column, Side side) {
        return List.of(new Extreme(column, false, side), new Extreme(column, true, side));
    }

    private static Accumulator sum(YamlNode node, Field column) {
        if (column.type().isNumber() && column.type().kind() != Kind.UINT64) return new Accumulator.Sum(column);
        throw node.error("Cannot add up " + column.name() + ", which is " + column.type() + ".");
    }

    private Field column(YamlNode node, String name) {
        if (!source.working().names().contains(name))
            throw node.unknown("column", name, source.working().names());
        return source.working().field(name);
    }
}
