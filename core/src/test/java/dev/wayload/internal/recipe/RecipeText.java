package dev.wayload.internal.recipe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.wayload.Load;
import dev.wayload.RecipeException;
import dev.wayload.Wayload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/// A right recipe for tests to alter.
final class RecipeText {
    static final String RIGHT = """
            name: bikes
            unit: [day]
            tables:
              status:
                files: "{day}/*.json"
                format: json
                records: /data/stations
                columns:
                  day: date
                  station: {type: string, from: [id, code]}
                  bikes: int32
                  seen:
                    type: timestamp
                    format: epoch_seconds
                    zone: Europe/Berlin
                partition: [day]
                sort:
                  - station
                  - seen
            """;

    /// A right recipe with CSV options, steps and a lookup, which reads `zones.csv` beside it.
    static final String WITH_STEPS = """
            name: taxis
            lookups:
              zones:
                source: zones.csv
                key: [zone]
                columns: {zone: int32, borough: string}
            tables:
              trips:
                files: "*.{csv,txt}"
                csv: {separator: ";"}
                columns:
                  start: int32
                  miles: {type: float64, store: false}
                  payment: {type: string, values: {card: [1, crd], cash: 2}, otherwise: other}
                steps:
                  - derive:
                      km: {type: float64, sql: miles * 1.6}
                  - filter: km > 0
                  - distinct: [start, km]
                  - lookup: zones
                    on: {zone: start}
                    take: [borough]
                sort: [start]
            """;

    private RecipeText() {}

    /// Replaces a part that stands once. In `replacement`, `\n` spelled out breaks the line.
    static String with(String part, String replacement) {
        return with(RIGHT, part, replacement);
    }

    static String with(String recipe, String part, String replacement) {
        assertThat(recipe).containsOnlyOnce(part);
        return recipe.replace(part, replacement.replace("\\n", "\n"));
    }

    /// A load of `folder/in` into `folder/lake`.
    static Load load(Path folder, String yaml) throws IOException {
        Files.writeString(folder.resolve("zones.csv"), "zone,borough\n1,Queens\n");
        return Wayload.load(
                        Files.writeString(folder.resolve("recipe.yaml"), yaml).toString())
                .from(Files.createDirectories(folder.resolve("in")).toString())
                .to(folder.resolve("lake").toString());
    }

    /// What a run says about a wrong recipe, which it must do before it creates the target.
    static RecipeException mistakeIn(Path folder, String yaml) throws IOException {
        RecipeException mistake = assertThrows(RecipeException.class, load(folder, yaml)::run);
        assertThat(folder.resolve("lake")).doesNotExist();
        return mistake;
    }
}
