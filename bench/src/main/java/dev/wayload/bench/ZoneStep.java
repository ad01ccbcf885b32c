package dev.wayload.bench;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.geo.BadShapesException;
import dev.wayload.internal.geo.Feature;
import dev.wayload.internal.recipe.RecipeParser;
import dev.wayload.internal.recipe.Step;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.step.Zoning;
import dev.wayload.internal.zone.ZoneFile;
import dev.wayload.internal.zone.ZoneTable;
import dev.wayload.internal.zone.Zones;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/// The step `zone` by itself, on batches of [Points].
public final class ZoneStep {
    private static final String RECIPE = """
            name: points
            settings: {zones: , property: }
            tables:
              points:
                files: "*"
                columns: {lon: float64, lat: float64}
                roles: {lon: lon, lat: lat}
                steps: {zone: "${zones}", take: {zone: "${property}"}}
            """;

    private final Zoning zoning;

    /// Reads the file and waits for its index, in which no cell is settled yet.
    public ZoneStep(Path file, String property) {
        TableRecipe table = new RecipeParser("points", RECIPE)
                .resolve(Map.of(), Map.of("zones", file.toString(), "property", property))
                .tables()
                .getFirst();
        var step = (Step.Zone) table.steps().getFirst();
        try {
            zoning = new Zoning(
                    step, new ZoneTable(new Zones(step.source(), features(file)), step.properties()), table.working());
        } catch (BadShapesException e) {
            throw unreadable(file, e);
        }
        zoning.zones().summary(0);
    }

    static List<Feature> features(Path file) {
        try {
            List<Feature> features = ZoneFile.read(file, Long.MAX_VALUE);
            if (features == null) throw new BadShapesException("it is neither GeoJSON nor a Shapefile");
            return features;
        } catch (BadShapesException e) {
            throw unreadable(file, e);
        }
    }

    private static RaceException unreadable(Path file, BadShapesException cause) {
        return new RaceException("Cannot read zones from " + file + ": " + cause.getMessage());
    }

    /// Adds the zones' column to a batch, and returns how many of its rows have none.
    public long tag(Batch batch) {
        return zoning.apply(batch).misses().getOrDefault(zoning.step().name(), 0L);
    }
}
