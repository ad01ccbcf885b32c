package dev.wayload.internal.recipe;

import java.util.ArrayList;
import java.util.List;

/// Reads a `zone` step, and adds the columns that it takes.
final class ZoneStepParser {
    static final List<String> KEYS = List.of("zone", "on", "take", "fill", "when");
    static final List<String> PROPERTY_KEYS = List.of("from", "type", "format", "round", "nulls", "store");

    private final String table;
    private final WorkingColumns columns;
    private final Roles roles;

    ZoneStepParser(String table, WorkingColumns columns, Roles roles) {
        this.table = table;
        this.columns = columns;
        this.roles = roles;
    }

    Step.Zone parse(YamlNode node, String source, List<Step> earlier) {
        Roles.Position position = position(node);
        List<Step.Zone.Property> filled = new ArrayList<>();
        for (YamlNode entry : node.entriesOf("fill")) filled.add(filled(entry, earlier));
        List<Step.Zone.Property> properties = taken(node);
        properties.addAll(filled);
        if (properties.isEmpty())
            throw node.error("Say which property of the zones is wanted, as in take: {COLUMN: PROPERTY}.");
        return new Step.Zone(name(properties.getFirst().column().name(), earlier), source, position, properties);
    }

    /// Several steps may fill one column, each from other zones.
    private String name(String column, List<Step> earlier) {
        long before = earlier.stream()
                .filter(step -> step instanceof Step.Zone zone
                        && zone.properties().getFirst().column().name().equals(column))
                .count();
        return table + "." + column + (before == 0 ? "" : " (" + (before + 1) + ")");
    }

    private Roles.Position position(YamlNode node) {
        YamlNode on = node.optional("on");
        if (on != null) on.allowOnly(List.of("lon", "lat"));
        Roles.Position position = on == null
                ? roles.position()
                : new Roles.Position(
                        on.required("lon").text(), on.required("lat").text());
        if (position == null)
            throw node.error(
                    "Say where the point is, as in on: {lon: COLUMN, lat: COLUMN}, or give the table those roles.");
        for (String name : List.of(position.lon(), position.lat()))
            Roles.requireDegrees(node, columns.require(node, name).field());
        return position;
    }

    private List<Step.Zone.Property> taken(YamlNode node) {
        YamlNode take = node.optional("take");
        List<Step.Zone.Property> taken = new ArrayList<>();
        if (take != null && take.isMapping()) {
            for (YamlNode entry : take.entries().values()) taken.add(added(entry));
        } else {
            for (YamlNode item : node.items("take")) taken.add(added(item.under(item.text())));
        }
        return taken;
    }

    private Step.Zone.Property added(YamlNode entry) {
        if (columns.get(entry.key()) != null) {
            throw entry.error(
                    entry.key()
                            + " is a column already. Take the property under another name, or put it under fill: to replace only NULLs.");
        }
        if (entry.isMapping()) entry.allowOnly(PROPERTY_KEYS);
        YamlNode from = entry.isMapping() ? entry.optional("from") : entry;
        ColumnRecipe column = columns.add(entry, ColumnParser.property(entry, columns.partitions(entry)));
        return new Step.Zone.Property(from == null ? entry.key() : propertyName(from), column, false);
    }

    private Step.Zone.Property filled(YamlNode entry, List<Step> earlier) {
        for (Step step : earlier) {
            if (step instanceof Step.Register register
                    && List.of(register.source(), register.column()).contains(entry.key())) {
                throw entry.error("Fill " + entry.key() + " before register, which numbers its values.");
            }
        }
        return new Step.Zone.Property(
                propertyName(entry), columns.require(entry, entry.key()).computed(), true);
    }

    private static String propertyName(YamlNode node) {
        if (node.text().isBlank())
            throw node.error("The name of a property of the zones is missing after " + node.key() + ".");
        return node.text();
    }
}
