package dev.wayload;

import static dev.wayload.InputReport.Outcome.LOADED;
import static dev.wayload.testing.Trips.DAILY_RECIPE;
import static dev.wayload.testing.Trips.RECIPE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnloadTest extends LakeFixture {
    @ParameterizedTest
    @ValueSource(strings = {"old/a.json", "old", "o*/*.json", "o*", "[o]ld/a.json", "{old,older}/a.json"})
    void whatNamedAnInputToLoadItUnloadsItWithItsRejects(String name) throws IOException {
        Path file = deliver("old/a.json", 1, "x");
        lake.run(RECIPE, in.resolve(name), deliver("new/b.json", 2));
        Files.delete(file);
        lake.unload(in.resolve(name));
        assertThat(lake.rows("FROM rejects")).isEmpty();
        assertIds(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"20240615", "*15"})
    void aLooseDayIsUnloadedByItsFolder(String name) {
        deliver("20240615/north.json", 1);
        lake.run(DAILY_RECIPE, in.resolve(name), deliver("20240616/north.json", 2));
        lake.unload(in.resolve(name));
        assertThat(lake.folder().resolve("trips/day=2024-06-15")).doesNotExist();
        assertIds(2);
    }

    @Test
    void anUnloadedInputLoadsAgainUnderANewNumber() {
        lake.run(RECIPE, deliver("a.json", 1));
        lake.unload(1);
        assertIds();
        assertOutcomes(lake.run(RECIPE, in), LOADED);
        assertThat(lake.lines("FROM trips")).containsExactly("1|2");
    }

    @Test
    void oneUnknownNameUnloadsNothing() {
        lake.run(RECIPE, deliver("a.json", 1));
        assertThatThrownBy(() -> lake.open().unload(List.of("1", "b.json"), new LoadListener() {}))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("b.json");
        assertIds(1);
    }
}
