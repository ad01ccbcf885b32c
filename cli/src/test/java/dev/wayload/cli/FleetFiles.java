package dev.wayload.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.Load;
import dev.wayload.Wayload;
import dev.wayload.samples.FleetDay;
import dev.wayload.testing.Fleet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;

/// Files for the recipe `hanel`, and its tables in words that are the same for every target.
record FleetFiles(Path temp) {
    static final List<String> TABLES = List.of("pings", "vehicles", "vehicle_days");

    Path in() {
        return temp.resolve("in");
    }

    /// Writes a day of April 2020 in one file. A larger fleet has the vehicles of a smaller one.
    Path writeDay(int day, int vehicles) throws IOException {
        return new FleetDay(LocalDate.of(2020, 4, day), vehicles, 20L * vehicles, 1)
                .write(in())
                .getFirst();
    }

    Path write(String name, String pings) {
        return Fleet.write(in().resolve(name), pings.strip());
    }

    static Load load(Path input, String address) {
        return Wayload.load("hanel").from(input.toString()).to(address);
    }

    /// What a new lake makes of all files as they are now.
    List<String> inCleanLake() throws IOException {
        Inspector lake = new LakeInspector(Files.createTempDirectory(temp, "clean"));
        load(in(), lake.address()).run();
        return rows(lake);
    }

    static void assertHolds(Inspector target, List<String> expected) {
        assertThat(rows(target)).containsExactlyElementsOf(expected);
        target.assertSound();
    }

    /// Each vehicle's number by its `source_id`.
    static Map<String, String> numbers(Inspector target) {
        Map<String, String> numbers = new HashMap<>();
        for (Map<String, String> row : target.rows("vehicles"))
            numbers.put(row.get("source_id"), row.get("vehicle_id"));
        assertThat(numbers.values()).doesNotHaveDuplicates();
        return numbers;
    }

    /// The rows of all tables, sorted, with each vehicle's `source_id` in place of its number.
    static List<String> rows(Inspector target) {
        Map<String, String> sourceIds = new HashMap<>();
        numbers(target).forEach((sourceId, number) -> sourceIds.put(number, sourceId));
        List<String> lines = new ArrayList<>();
        for (String table : TABLES) {
            for (Map<String, String> row : target.rows(table)) {
                Map<String, Object> values = new TreeMap<>();
                row.forEach((column, text) -> values.put(column, value(column, text)));
                values.keySet().removeAll(List.of("_input", "filename"));
                values.put("vehicle_id", sourceIds.get(row.get("vehicle_id")));
                lines.add(table + " " + values);
            }
        }
        return lines.stream().sorted().toList();
    }

    private static Object value(String column, String text) {
        return switch (column) {
            case "speed", "lon", "lat", "heading", "west", "south", "east", "north" -> Double.valueOf(text);
            case "time", "first_at", "last_at" -> EveryTypeValues.time(text);
            case "box" -> corners(text);
            default -> text;
        };
    }

    private static Object corners(String wellKnownText) {
        try {
            return List.of(new WKTReader().read(wellKnownText).getCoordinates());
        } catch (ParseException e) {
            throw new AssertionError(wellKnownText, e);
        }
    }
}
