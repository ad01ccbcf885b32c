package dev.wayload.internal.recipe;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.sql.Sql;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.stream.Stream;

/// Reads a table's `steps:`, and adds the columns that they make.
final class StepParser {
    static final List<String> KINDS =
            List.of("derive", "filter", "distinct", "lookup", "zone", "blank", "register", "s2");
    static final List<String> KEYS = Stream.concat(KINDS.stream(), Stream.of("on", "take", "fill", "when"))
            .toList();

    private final WorkingColumns columns;
    private final SideSources sources;
    private final List<Step> steps = new ArrayList<>();

    private final TraceStepParser traces;
    private final ZoneStepParser zones;

    StepParser(String table, WorkingColumns columns, Roles roles, SideSources sources) {
        this.columns = columns;
        this.sources = sources;
        traces = new TraceStepParser(table, columns, roles);
        zones = new ZoneStepParser(table, columns, roles);
    }

    List<Step> parse(List<YamlNode> nodes) {
        for (YamlNode node : nodes) {
            node.allowOnly(KEYS);
            List<String> kinds =
                    KINDS.stream().filter(node.entries()::containsKey).toList();
            if (kinds.size() != 1) {
                throw node.error("A step is one of " + String.join(", ", KINDS) + ". Start each with a dash.");
            }
            String kind = kinds.getFirst();
            node.allowOnly(
                    switch (kind) {
                        case "lookup" -> List.of(kind, "on", "take", "when");
                        case "zone" -> ZoneStepParser.KEYS;
                        default -> List.of(kind, "when");
                    });
            if (node.optional("when") != null && !node.flag("when")) continue;
            switch (kind) {
                case "derive" -> node.required(kind).entries().values().forEach(this::derive);
                case "filter" -> steps.add(new Step.Filter(node.required(kind).expression()));
                case "distinct" -> distinct(node);
                case "zone" -> zone(node);
                case "blank" -> steps.add(traces.blank(node.required(kind)));
                case "register" -> steps.add(traces.register(node.required(kind)));
                case "s2" -> steps.add(traces.s2(node.required(kind)));
                default -> lookup(node);
            }
        }
        return steps;
    }

    private void derive(YamlNode node) {
        ColumnRecipe existing = columns.get(node.key());
        if (existing != null && !node.isMapping()) {
            steps.add(new Step.Derive(existing.computed(), node.expression(), false));
        } else if (existing != null) {
            throw node.error(node.key() + " is a column already. To change it, write only its SQL after the name.");
        } else if (TraceStepParser.isPeriod(node)) {
            steps.add(traces.period(node));
        } else if (!node.isMapping()) {
            throw node.error("A new column needs its type. Write " + node.key() + ": {type: ..., sql: \"...\"}.");
        } else {
            ColumnRecipe column = columns.add(node, ColumnParser.computed(node, columns.partitions(node)));
            steps.add(new Step.Derive(column, node.required("sql").expression(), true));
        }
    }

    private void distinct(YamlNode node) {
        YamlNode value = node.required("distinct");
        boolean all = value.isScalar() && value.text().equals("all");
        List<String> names = all ? List.copyOf(columns.names()) : node.names("distinct", columns.names());
        if (names.isEmpty()) throw value.error("Name the columns that tell rows apart, or write all.");
        steps.add(new Step.Distinct(names, all));
    }

    private void zone(YamlNode node) {
        String source = sources.locate(node.required("zone"));
        if (!source.isEmpty()) steps.add(zones.parse(node, source, steps));
    }

    private void lookup(YamlNode node) {
        YamlNode name = node.required("lookup");
        LookupRecipe lookup = sources.lookup(name);
        if (!lookup.isOn()) return;
        SequencedMap<String, String> taken = taken(node, lookup);
        taken.forEach((added, source) -> {
            if (columns.get(added) == null) return;
            throw node.error(
                    added + " is a column already. Rename the lookup's, as in take: {NEW_NAME: " + source + "}.");
        });
        YamlNode on = node.optional("on");
        if (on != null) on.allowOnly(lookup.key());
        List<String> keys = new ArrayList<>();
        for (String key : lookup.key()) {
            YamlNode given = on == null ? null : on.optional(key);
            if (given == null && columns.get(key) == null) {
                throw node.error("Say which value to look up, as in on: {" + key + ": COLUMN}.");
            }
            ColumnRecipe ofLookup = requireNonNull(lookup.table().column(key));
            keys.add(key(
                    given == null ? name : given,
                    given == null,
                    ofLookup,
                    key + " for " + taken.firstEntry().getKey()));
        }
        taken.forEach((added, source) ->
                columns.add(node, requireNonNull(lookup.table().column(source)).named(added), true));
        steps.add(new Step.Lookup(lookup, keys, taken));
        for (String added : taken.keySet()) if (columns.partition().contains(added)) rejectLongValues(node, added);
    }

    /// The lookup's own column knows nothing of folders, so its values pass through one that does.
    private void rejectLongValues(YamlNode node, String name) {
        ColumnRecipe column =
                requireNonNull(columns.get(name)).computed().limitedTo(ColumnParser.maxPartitionBytes(name));
        if (column.type().isText()) steps.add(new Step.Derive(column, valueOf(column, node), false));
    }

    private static Step.Expression valueOf(ColumnRecipe column, YamlNode place) {
        return new Step.Expression(Sql.name(column.name()), place.origin(), place.line());
    }

    /// The column that holds the value to look up. Unless one has it in the key's type already, it is derived.
    private String key(YamlNode node, boolean sameName, ColumnRecipe ofLookup, String derivedName) {
        ColumnRecipe plain = columns.get(sameName ? ofLookup.name() : node.text());
        if (plain != null && plain.type().equals(ofLookup.type())) return plain.name();
        Step.Expression sql = plain == null ? node.expression() : valueOf(plain, node);
        ColumnRecipe column =
                columns.add(node, ColumnRecipe.plain(derivedName, ofLookup.type(), new ColumnRecipe.LookedUp()), false);
        steps.add(new Step.Derive(column, sql, true));
        return derivedName;
    }

    private static SequencedMap<String, String> taken(YamlNode node, LookupRecipe lookup) {
        List<String> offered = lookup.table().schema().names();
        SequencedMap<String, String> taken = new LinkedHashMap<>();
        YamlNode take = node.optional("take");
        if (take == null) {
            for (String name : offered) if (!lookup.key().contains(name)) taken.put(name, name);
        } else if (take.isMapping()) {
            for (YamlNode entry : take.entries().values()) {
                if (!offered.contains(entry.text())) throw entry.unknown("column", entry.text(), offered);
                taken.put(entry.key(), entry.text());
            }
        } else {
            for (String name : node.names("take", offered)) taken.put(name, name);
        }
        if (taken.isEmpty()) throw node.error("This lookup would add no column.");
        return taken;
    }
}
