package dev.wayload.internal.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.WayloadException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EntryTest {
    /// Servers hold entries like this one. A change that cannot read it needs a new format version.
    private static final String FORMAT_1 = """
            {
              "format": 1,
              "writer": "place 42 f00",
              "releases": true,
              "lastInput": 7,
              "recipes": [{"version": 1, "name": "trips", "yaml": "name: trips\\n", "settings": {"zone": "UTC"}}],
              "removed": [6],
              "inputs": [{
                "id": 7, "name": "7.json", "fingerprint": "print7", "recipeVersion": 1, "loadedAt": 1718409600,
                "upload": 2, "counts": {"trips": {"loaded": 5, "filtered": 4, "duplicate": 3, "rejected": 2}},
                "placement": {"part": 7}
              }],
              "sightings": [{
                "recipe": "trips",
                "sighting": {"location": "/in/7.json", "stamp": -9223372036854775801, "inputId": 7, "superseded": false}
              }],
              "uploads": [{
                "number": 2, "tables": ["trips", "rejects"], "inputs": {"7": "7.json"}, "committed": true,
                "removed": {"6": "6.json"}, "plan": null,
                "partial": {"retired": [4], "emptied": ["trips"], "superseded": [
                  {"table": "orders", "key": ["id"], "inputs": [3], "notes": [{"key": "d", "bytes": 16, "checksum": 8}]}]}
              }],
              "ended": [1]
            }
            """;

    private static Entry full() {
        Entry entry = Entries.adding(7);
        entry.writer = "place 42 f00";
        entry.releases = true;
        entry.recipes.add(new Entry.StoredRecipe(1, "trips", "name: trips\n", Map.of("zone", "UTC")));
        entry.removed.add(6);
        entry.uploads.add(Upload.begun(2, Entries.TABLES, Map.of(7, "7.json"))
                .commit(List.of(Entries.input(6)), Entry.JSON.nullNode())
                .with(new PartialRemoval(
                        List.of(4),
                        List.of("trips"),
                        List.of(new PartialRemoval.Superseded(
                                "orders", List.of("id"), List.of(3), List.of(new Blobs.Blob("d", 16, 8)))))));
        entry.ended.add(1L);
        return entry;
    }

    @Test
    void isWrittenInTheStoredFormat() {
        assertThat(Entry.JSON.readTree(Entry.JSON.writeValueAsString(full()))).isEqualTo(Entry.JSON.readTree(FORMAT_1));
    }

    @Test
    void isReadFromTheStoredFormat() throws IOException {
        assertThat(Entry.parse(FORMAT_1))
                .usingRecursiveComparison()
                .withEqualsForType(Upload::equals, Upload.class)
                .isEqualTo(full());
    }

    @Test
    void registersAndSummariesAreReadFromTheStoredFormat() throws IOException {
        Entry expected = Entries.summingUp(7);
        expected.forgotten.add("d");
        assertThat(Entry.parse("""
                {
                  "format": 1,
                  "registered": [{"table": "cars", "texts": {"key": "a", "bytes": 1, "checksum": 2}}],
                  "shares": [{
                    "summary": "days", "partition": "day=2024-06-15", "inputs": [7],
                    "file": {"key": "b", "bytes": 3, "checksum": 4}
                  }],
                  "editions": [{
                    "number": 5000, "summary": "days", "partition": "day=2024-06-15", "inputs": [7], "rows": 9,
                    "total": [{"key": "c", "bytes": 5, "checksum": 6}]
                  }],
                  "forgotten": ["d"]
                }
                """)).usingRecursiveComparison().isEqualTo(expected);
    }

    @Test
    void anUnknownFieldIsPassedOver() throws IOException {
        assertThat(Entry.parse("{\"format\": 1, \"colour\": \"red\", \"lastInput\": 3}").lastInput)
                .isEqualTo(3);
    }

    @Test
    void aLaterFormatAsksForANewerWayload() {
        assertThatThrownBy(() -> Entry.parse("{\"format\": 2, \"inputs\": \"of another shape\"}"))
                .isInstanceOf(WayloadException.class)
                .hasMessageContainingAll("format 2", "newer Wayload");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{}", "null", "{\"format\": 1, \"inputs\": [", "{\"format\": 1, \"inputs\": 3}"})
    void whatIsNoEntryIsRefused(String text) {
        assertThatThrownBy(() -> Entry.parse(text))
                .isInstanceOf(IOException.class)
                .hasMessage("its ledger has an entry that cannot be read");
    }
}
