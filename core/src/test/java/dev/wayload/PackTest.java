package dev.wayload;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.testing.Dump;
import dev.wayload.testing.Fleet;
import dev.wayload.testing.TestLake;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PackTest extends LakeFixture {
    private static final String ALL_KINDS = """
            name: kinds
            tables:
              kinds:
                files: "*.json"
                columns:
                  city: string
                  id: uint32
                  at: {type: timestamp, wall_clock: true}
                  x: float32
                  y: "decimal(9,6)"
                  small: int8
                  nested: json
                  flag: bool
                  big: uint64
                  day: date
                roles: {id: id, time: at, lon: x, lat: y}
                partition: [city]
                sort: [id, at]
            """;

    private List<Path> loadAndPack() throws IOException {
        List<Path> files = Fleet.generate(in, 5, 100, 10_000, 1);
        for (Path file : files.subList(0, 4)) lake.run("hanel", file);
        lake.open().rewrite().pack("pings");
        return files;
    }

    private List<String> trace(String vehicle) {
        List<String> lines = new ArrayList<>();
        lake.open().traces().vehicle(vehicle).read(row -> lines.add(TestLake.line(row)));
        return lines;
    }

    private TestLake cleanLake() {
        TestLake clean = new TestLake(temp, "clean");
        clean.run("hanel", in);
        return clean;
    }

    @Test
    void packsAndUnpacksWithoutChangingAnAnswer() throws IOException {
        Fleet.generate(in, 4, 100, 20_000, 1);
        lake.run("hanel", in);
        String rows = lake.digest("pings");
        List<String> types = lake.lines("DESCRIBE pings");
        List<String> trace = trace("7");

        assertThat(lake.open().rewrite().pack("pings"))
                .hasSize(2)
                .allMatch(done -> done.bytesAfter() < done.bytesBefore());

        assertThat(lake.digest("pings")).isEqualTo(rows);
        assertThat(lake.lines("DESCRIBE pings")).isEqualTo(types);
        assertThat(trace("7")).isNotEmpty().isEqualTo(trace);
        assertThat(lake.open().export("pings", temp.resolve("all.csv")).rows()).isEqualTo(80_000);
        assertThat(lake.lines("SELECT sum(rows), min(min_id), max(max_id), min(min_time), max(max_lon) FROM "
                        + lake.folderScan("pings")))
                .isEqualTo(lake.lines(
                        "SELECT count(*), min(vehicle_id), max(vehicle_id), min(time), max(lon) FROM pings"));
        assertThat(lake.open().rewrite().pack("pings")).isEmpty();
        lake.assertSound();

        lake.open().rewrite().unpack("pings");

        assertThat(lake.digest(
                        "(SELECT * EXCLUDE (month, _input), month, _input FROM " + lake.folderScan("pings") + ")"))
                .isEqualTo(rows);
        lake.assertSound();
    }

    @Test
    void takesLaterLoadsReplacementsAndUnloads() throws IOException {
        List<Path> files = loadAndPack();
        Files.write(files.get(1), Files.readAllLines(files.get(1)).subList(0, 5_000));
        Files.delete(files.get(0));

        lake.run("hanel", in);
        lake.unload(files.get(0));

        List<String> clean = Fleet.contents(cleanLake());
        assertThat(Fleet.contents(lake)).isEqualTo(clean);
        lake.assertSound();
        lake.open().rewrite().compact();
        assertThat(lake.files("pings"))
                .hasSize(2)
                .allMatch(file -> file.toString().endsWith(".packed.parquet"));
        assertThat(Fleet.contents(lake)).isEqualTo(clean);
        lake.assertSound();
    }

    @Test
    void reportsADamagedBlockAndSkipsItWhereItsBoundsAllow() throws IOException {
        loadAndPack();
        String late = "SELECT count(*) FROM pings WHERE time >= '2020-04-01 00:00:00+00'";
        List<String> lateRows = lake.lines(late);
        Path march = lake.files("pings").getFirst();
        byte[] bytes = Files.readAllBytes(march);
        bytes[bytes.length / 2] ^= 1;
        Files.write(march, bytes);

        assertThat(lake.lines(late)).isEqualTo(lateRows).isNotEqualTo(List.of("0"));
        assertThat(lake.lines("FROM pings WHERE vehicle_id = 101")).isEmpty();
        assertThat(lake.lines("FROM pings WHERE lat > 60")).isEmpty();
        assertThatThrownBy(() -> lake.digest("pings"))
                .hasMessageStartingWith("IO Error: Cannot read the block at byte")
                .hasMessageContaining("wayload verify")
                .hasMessageNotContaining("Exception");
        assertThatThrownBy(() -> lake.open().rewrite().unpack("pings")).hasMessageContaining("its checksum is wrong");
        assertThat(lake.open().verify().problems()).singleElement().asString().contains("its checksum is wrong");

        Files.delete(march);
        assertThatThrownBy(() -> lake.lines("SELECT count(*) FROM pings")).hasMessageContaining("no such file");
    }

    @Test
    void keepsEveryTypeAndPartitionValue() {
        lake.run(ALL_KINDS, Dump.write(in.resolve("a.json"), """
                {"city": "M/ü 'n' +%41=", "id": 4294967295, "at": "9999-12-31 23:59:59.999999", "x": -179.99999, "y": -90, "small": -128}
                {"city": "M/ü 'n' +%41=", "id": 1, "at": "0001-01-01 00:00:00", "x": 1e-30, "y": 0.000001, "nested": {"a": "long enough to lie apart"}}
                {"city": "null", "id": 2, "x": -0.0, "y": 1, "flag": false, "big": 18446744073709551615, "day": "0001-01-01"}
                {"city": "", "id": 3}
                {"id": null}"""));
        List<String> rows = lake.lines("FROM kinds ORDER BY ALL");

        lake.open().rewrite().pack("KINDS");

        assertThat(lake.lines("FROM kinds ORDER BY ALL")).hasSize(5).isEqualTo(rows);
        lake.run(
                ALL_KINDS.replace("day: date", "day: date\n      later: string"),
                Dump.write(in.resolve("b.json"), "{\"later\": \"x\"}"));
        assertThat(lake.lines("SELECT count(*), count(later) FROM kinds")).containsExactly("6|1");
        lake.assertSound();
    }

    @Test
    void readsManyBlocksInOneStatement() {
        String records = IntStream.range(0, 150)
                .mapToObj(id -> "{\"city\": \"c%d\", \"id\": %1$d}\n".formatted(id))
                .collect(joining());
        lake.run(ALL_KINDS, Dump.write(in.resolve("a.json"), records));
        String rows = lake.digest("kinds");

        lake.open().rewrite().pack("kinds");

        assertThat(lake.digest("kinds")).isEqualTo(rows);
    }

    @Test
    void saysWhatCannotBePacked() throws IOException {
        loadAndPack();

        assertThatThrownBy(() -> lake.open().rewrite().pack("vehicles"))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("roles:");
        assertThatThrownBy(() -> lake.open().rewrite().pack("ping")).hasMessageContaining("Did you mean 'pings'?");
        assertThat(new TestLake(temp, "copy")
                        .run("gps-pings", lake.folder().resolve("pings"))
                        .inputs())
                .isNotEmpty()
                .allMatch(input -> input.note().contains("wayload unpack"));
    }

    @Test
    void packsATableWhoseRecipeWasGuessed() throws IOException {
        Fleet.generate(in, 1, 20, 2_000, 1);
        Files.writeString(
                in.resolve("rides.csv"),
                "at,pickup_lon,pickup_lat,dropoff_lon,dropoff_lat\n2024-01-01 10:00,1.5,2.5,3.5,4.5\n");
        String recipe = Wayload.guessRecipe(List.of(in.toString())).yaml();

        lake.run(recipe, in);

        assertThat(recipe)
                .containsOnlyOnce("roles:")
                .contains("roles: {id: vehicle, time: datetime, lon: x, lat: \"y\", speed: speed, heading: heading}");
        String table = lake.open().status().tables().getFirst().name();
        String rows = lake.digest(table);
        assertThat(lake.open().rewrite().pack(table)).isNotEmpty();
        assertThat(lake.digest(table)).isEqualTo(rows);
    }
}
