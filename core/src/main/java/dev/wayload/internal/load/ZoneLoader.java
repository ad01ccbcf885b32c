package dev.wayload.internal.load;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.geo.BadShapesException;
import dev.wayload.internal.geo.Feature;
import dev.wayload.internal.geo.WktPolygons;
import dev.wayload.internal.recipe.Step;
import dev.wayload.internal.recipe.WktTable;
import dev.wayload.internal.zone.ZoneFile;
import dev.wayload.internal.zone.ZoneTable;
import dev.wayload.internal.zone.Zones;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Reads one file of zones for all the steps that use it.
final class ZoneLoader {
    private ZoneLoader() {}

    /// Returns their tables, by the steps' names.
    ///
    /// @throws UsageException if the file cannot be had or read, or lacks a property
    static Map<String, ZoneTable> load(String source, List<Step.Zone> steps, SideReader reader) throws IOException {
        String subject = "zones from " + source;
        Path file = reader.fetch(source, subject);
        try {
            List<Feature> features = ZoneFile.read(file, reader.maxBytes());
            if (features == null) {
                List<String> properties = steps.stream()
                        .flatMap(step -> step.properties().stream())
                        .map(Step.Zone.Property::name)
                        .distinct()
                        .toList();
                features = features(reader.decode(WktTable.taking(properties), file, subject), properties);
            }
            Zones zones = new Zones(source, features);
            Map<String, ZoneTable> tables = new LinkedHashMap<>();
            for (Step.Zone step : steps) tables.put(step.name(), new ZoneTable(zones, step.properties()));
            return tables;
        } catch (BadShapesException e) {
            throw SideReader.failure(subject, requireNonNull(e.getMessage()));
        }
    }

    private static List<Feature> features(SideReader.Contents table, List<String> names) throws BadShapesException {
        ColumnType text = ColumnType.of(ColumnType.Kind.STRING);
        List<Feature> features = new ArrayList<>();
        boolean anyPolygon = false;
        for (Batch batch : table.batches()) {
            for (int row = 0; row < batch.rows(); row++) {
                Map<String, @Nullable String> properties = new LinkedHashMap<>();
                // The first zone also lists the fields that were not read, for a message to suggest.
                if (features.isEmpty()) for (String other : table.unnamedFields()) properties.put(other, null);
                for (int i = 0; i < names.size(); i++) {
                    String value = batch.column(i + 1).text(text, row);
                    if (value != null) properties.put(names.get(i), value);
                }
                String place = "row " + (features.size() + 1);
                String wkt = Objects.requireNonNullElse(batch.column(0).text(text, row), "");
                anyPolygon |= !wkt.isBlank();
                features.add(
                        new Feature(place, properties, wkt.isBlank() ? List.of() : WktPolygons.polygons(wkt, place)));
            }
        }
        if (anyPolygon) return features;
        throw new BadShapesException("it is neither GeoJSON nor a Shapefile, and has no WKT in a field named one of "
                + String.join(", ", WktTable.POLYGON_FIELDS));
    }
}
