package dev.wayload.internal.zone;

import dev.wayload.LoadSummary;
import dev.wayload.internal.geo.BadShapesException;
import dev.wayload.internal.geo.Feature;
import dev.wayload.internal.geo.Polygons;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.locationtech.jts.geom.Polygon;

/// The zones of one file, which all its steps share. They are checked, repaired and indexed on a thread of their own,
/// while the run opens its target and reads its first rows.
public final class Zones {
    private final String source;
    private final List<Feature> features;
    private final CompletableFuture<Indexed> indexed;

    /// @param repaired the zones that were not valid, each with its fault
    private record Indexed(ZoneIndex index, List<String> repaired) {}

    /// Starts to index the features of `source`.
    public Zones(String source, List<Feature> features) throws BadShapesException {
        if (features.stream().allMatch(feature -> feature.polygons().isEmpty()))
            throw new BadShapesException("it has no polygon");
        this.source = source;
        this.features = features.stream()
                .map(feature -> new Feature(feature.place(), feature.properties(), List.of()))
                .toList();
        indexed = CompletableFuture.supplyAsync(
                () -> index(features), Thread.ofPlatform().daemon().name("zones")::start);
    }

    private static Indexed index(List<Feature> features) {
        List<List<Polygon>> zones = new ArrayList<>();
        List<String> repaired = new ArrayList<>();
        for (Feature feature : features) {
            List<Polygon> valid = new ArrayList<>();
            String firstFault = null;
            for (Polygon polygon : feature.polygons()) {
                String fault = Polygons.fault(polygon);
                valid.addAll(fault == null ? List.of(polygon) : Polygons.repaired(polygon));
                if (firstFault == null) firstFault = fault;
            }
            if (firstFault != null)
                repaired.add(feature.place() + " (" + firstFault + (valid.isEmpty() ? "; it has no area)" : ")"));
            zones.add(valid);
        }
        return new Indexed(new ZoneIndex(zones), List.copyOf(repaired));
    }

    /// Without their polygons, which only the index keeps.
    List<Feature> features() {
        return features;
    }

    ZoneIndex index() {
        return indexed.join().index;
    }

    LoadSummary.Zones summary(long misses) {
        return new LoadSummary.Zones(source, features.size(), indexed.join().repaired, misses);
    }
}
