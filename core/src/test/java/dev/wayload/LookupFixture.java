package dev.wayload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import java.nio.file.Path;
import org.junit.jupiter.api.Assertions;

/// Trips that take their borough from a lookup, whose source is a setting.
abstract class LookupFixture extends LakeFixture {
    static final String RECIPE = """
            name: trips
            settings: {zones: ""}
            lookups:
              zones:
                source: "${zones}"
                key: [zone]
                columns: {zone: int32, borough: string}
            tables:
              trips:
                files: "trips*.csv"
                columns: {id: int32, zone: int16}
                steps:
                  - lookup: zones
            """;
    static final String ZONES = "zone,borough\n1,Queens\n2,Bronx\n";
    static final String ZONES_AS_JSON =
            "[{\"zone\": 1, \"borough\": \"Queens\"}, {\"zone\": 2, \"borough\": \"Bronx\"}]";

    final Path trips() {
        return Dump.write(in.resolve("trips.csv"), "id,zone\n1,2\n2,9\n3,\n4,1\n5,2\n");
    }

    final LoadSummary runWith(Object source) {
        return lake.load(RECIPE, trips()).set("zones", source.toString()).run();
    }

    final void assertBoroughs() {
        assertThat(lake.lines("SELECT borough FROM trips ORDER BY id"))
                .containsExactly("Bronx", "NULL", "NULL", "Queens", "Bronx");
    }

    /// Asserts that the run stops before it creates the lake, and returns its message.
    final String refusalOf(Object source) {
        String message = Assertions.assertThrows(UsageException.class, () -> runWith(source))
                .getMessage();
        assertThat(lake.folder()).doesNotExist();
        return message;
    }
}
