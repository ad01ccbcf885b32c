package dev.wayload.cli;

import dev.wayload.WayloadException;
import dev.wayload.samples.CityZones;
import dev.wayload.samples.CommuterDay;
import dev.wayload.samples.FleetDay;
import dev.wayload.samples.OrderBook;
import dev.wayload.samples.TaxiDemand;
import dev.wayload.samples.TaxiMonth;
import dev.wayload.samples.TaxiWeather;
import dev.wayload.samples.TransitDay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;

/// The demo's made-up inputs for each built-in recipe: enough for smooth charts, and few enough to load in moments.
final class DemoData {
    private static final long SEED = 1;

    /// From Monday on. Every vehicle reports all day, so only their number gives the week a shape.
    private static final List<Integer> FLEET_VEHICLES = List.of(130, 142, 146, 144, 150, 104, 68);

    private static final int PINGS_PER_VEHICLE_DAY = 200;

    /// From Thursday on.
    private static final List<Integer> DRIVES = List.of(200, 220, 120);

    /// What one recipe loads.
    ///
    /// @param deliveries each is a run of its own
    record Sample(String recipe, List<Path> deliveries, Map<String, String> settings) {}

    private interface Generator {
        void write(Path path) throws IOException;
    }

    private record Input(Path path, Generator generator) {}

    private final Path folder;

    DemoData(Path folder) {
        this.folder = folder;
    }

    /// Writes those inputs that the folder lacks.
    List<Sample> generate() {
        OrderBook book = new OrderBook(LocalDate.of(2024, 1, 1), 14, 20_000, SEED, true);
        Input archives = input("archives", DemoData::writeArchives);
        Input trips = input("trips", DemoData::writeTrips);
        Input weather = input("weather.csv", new TaxiWeather(2015, SEED)::writeCsv);
        Input zones = input("zones.geojson", new CityZones(SEED)::writeGeoJson);
        Input fleet = input("fleet", DemoData::writeFleet);
        Input drives = input("drives", DemoData::writeDrives);
        Input orders = input("orders", book::write);
        Input changes = input("orders-later", book::writeAgain);
        List.of(archives, fleet, weather, zones, trips, drives, orders, changes).parallelStream()
                .forEach(this::writeIfMissing);
        return List.of(
                new Sample("mvg", List.of(archives.path), Map.of()),
                new Sample(
                        "nyc-taxi",
                        List.of(trips.path),
                        Map.of("weather", weather.path.toString(), "zones", zones.path.toString(), "zone_id", "id")),
                new Sample("hanel", List.of(fleet.path), Map.of()),
                new Sample("gps-pings", List.of(drives.path), Map.of()),
                new Sample("orders", List.of(orders.path, changes.path), Map.of("zones", zones.path.toString())));
    }

    private Input input(String name, Generator generator) {
        return new Input(folder.resolve(name), generator);
    }

    /// An input gets its name only when it is whole, and what has that name is never written over.
    private void writeIfMissing(Input input) {
        if (Files.exists(input.path, LinkOption.NOFOLLOW_LINKS)) return;
        try {
            Path scratch = Files.createTempDirectory(Files.createDirectories(folder), ".partial-");
            Path partial = scratch.resolve("input");
            input.generator.write(partial);
            Files.move(partial, input.path);
            Files.delete(scratch);
        } catch (IOException e) {
            throw new WayloadException("Cannot write the sample data " + input.path + ": " + e, e);
        }
    }

    private static void writeArchives(Path archives) throws IOException {
        Files.createDirectory(archives);
        for (int day = 0; day < 3; day++) {
            TransitDay sample = new TransitDay(LocalDate.of(2024, 6, 15).plusDays(day), 15, SEED).withRushHours();
            sample.writeArchive(archives.resolve(sample.name() + ".tar.zst"));
        }
    }

    private static void writeTrips(Path trips) throws IOException {
        Files.createDirectory(trips);
        for (int month = 4; month <= 6; month++)
            new TaxiMonth(YearMonth.of(2015, month), 60_000, SEED, TaxiDemand.LIFELIKE).writeCsv(trips);
    }

    private static void writeFleet(Path fleet) throws IOException {
        LocalDate day = LocalDate.of(2020, 4, 6);
        for (int vehicles : FLEET_VEHICLES) {
            new FleetDay(day, vehicles, (long) vehicles * PINGS_PER_VEHICLE_DAY, SEED).write(fleet);
            day = day.plusDays(1);
        }
    }

    private static void writeDrives(Path drives) throws IOException {
        Files.createDirectory(drives);
        for (int day = 0; day < DRIVES.size(); day++)
            new CommuterDay(LocalDate.of(2024, 6, 13).plusDays(day), DRIVES.get(day), SEED).writeCsv(drives);
    }
}
