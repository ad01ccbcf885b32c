package dev.wayload.internal.recipe;

import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.batch.TableSchema.Field;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;

/// Reads the steps that prepare pings for being found by vehicle, time and place.
final class TraceStepParser {
    static final List<String> REGISTER_KEYS = List.of("id", "from", "table", "latest");
    static final List<String> S2_KEYS = List.of("cell", "level");
    static final List<String> PERIOD_KEYS = List.of("day_of", "month_of", "zone", "store");
    private static final int MAX_S2_LEVEL = 30;

    private final String table;
    private final WorkingColumns columns;
    private final Roles roles;

    TraceStepParser(String table, WorkingColumns columns, Roles roles) {
        this.table = table;
        this.columns = columns;
        this.roles = roles;
    }

    Step register(YamlNode node) {
        node.allowOnly(REGISTER_KEYS);
        Field source = text(node.required("from"), node.required("from").text());
        List<Aggregate> aggregates = new ArrayList<>();
        for (YamlNode kept : node.entriesOf("latest")) {
            if (kept.key().equals(source.name())) throw kept.error(kept.key() + " is in the table already.");
            aggregates.add(latest(kept));
        }
        Field id = add(node.required("id"), Kind.INT32);
        List<Field> fields = new ArrayList<>(List.of(id, source));
        for (Aggregate aggregate : aggregates) fields.add(aggregate.field());
        TableSchema schema = new TableSchema(node.required("table").text(), fields, List.of(), List.of(id.name()));
        return new Step.Register(source.name(), id.name(), new Summary(schema, table, List.of(id), aggregates, true));
    }

    private Aggregate latest(YamlNode node) {
        Field column = text(node, node.key());
        if (roles.time() == null) throw node.error("To tell the latest, the table needs roles: {time: COLUMN}.");
        List<String> unknown = List.of();
        if (!node.isBlank()) {
            node.allowOnly(List.of("unknown"));
            unknown = node.items("unknown").stream().map(YamlNode::text).toList();
        }
        Accumulator latest = new Accumulator.Latest(column, column(node, roles.time()), unknown);
        return new Aggregate(column, Aggregate.Function.LATEST, List.of(latest));
    }

    Step s2(YamlNode node) {
        node.allowOnly(S2_KEYS);
        Roles.Position position = roles.position();
        if (position == null) throw node.error("For s2, the table needs roles: {lon: COLUMN, lat: COLUMN}.");
        for (String name : List.of(position.lon(), position.lat())) Roles.requireDegrees(node, column(node, name));
        int level = node.required("level").number(0, MAX_S2_LEVEL);
        return new Step.S2(add(node.required("cell"), Kind.UINT64).name(), position, level);
    }

    static boolean isPeriod(YamlNode node) {
        return node.isMapping() && (node.optional("day_of") != null || node.optional("month_of") != null);
    }

    /// Reads a new column under `derive:` for which [#isPeriod] holds.
    Step period(YamlNode node) {
        boolean month = node.optional("month_of") != null;
        node.allowOnly(PERIOD_KEYS);
        if (month && node.optional("day_of") != null) throw node.error("Choose one of day_of and month_of.");
        YamlNode of = node.required(month ? "month_of" : "day_of");
        Field time = column(of, of.text());
        Roles.requireTime(of, time);
        if (time.type().wallClock() && node.optional("zone") != null)
            throw node.error(time.name() + " is a wall clock, which needs no zone.");
        ZoneId zone = time.type().wallClock() ? ZoneOffset.UTC : ColumnParser.zone(node.required("zone"));
        columns.add(node, ColumnRecipe.plain(node.key(), ColumnType.of(Kind.DATE)));
        return new Step.Period(node.key(), time.name(), zone, month);
    }

    Step blank(YamlNode node) {
        SequencedMap<String, Double> values = new LinkedHashMap<>();
        for (YamlNode value : node.entries().values()) {
            ColumnType type = column(value, value.key()).type();
            if (!type.isNumber() || !value.text().matches("-?\\d{1,15}(\\.\\d+)?"))
                throw value.error("blank takes columns of numbers, each with a number, as in {lon: 0, lat: 0}.");
            values.put(value.key(), Double.valueOf(value.text()));
        }
        if (values.isEmpty()) throw node.error("blank needs at least one column.");
        return new Step.Blank(values);
    }

    private Field add(YamlNode name, Kind kind) {
        return columns.addLeading(name, ColumnRecipe.plain(name.text(), ColumnType.of(kind)))
                .field();
    }

    private Field text(YamlNode place, String name) {
        Field column = column(place, name);
        if (column.type().kind() != Kind.STRING) throw place.error("To be registered, " + name + " must be a string.");
        return column;
    }

    private Field column(YamlNode place, String name) {
        return columns.require(place, name).field();
    }
}
