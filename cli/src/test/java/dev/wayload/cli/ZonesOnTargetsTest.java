package dev.wayload.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ZonesOnTargetsTest extends CommandFixture {
    private static final String POINTS = """
            name: points
            tables:
              points:
                files: "*.csv"
                columns: {id: int32, x: float64, y: float64}
                steps: {zone: ../zones.csv, on: {lon: x, lat: y}, take: {area: name}}
            """;
    private static final String BOW = "name;wkt\nbow;POLYGON ((0 0, 6 6, 6 0, 0 6, 0 0))\n";

    @ParameterizedTest
    @EnumSource(TargetKind.class)
    void statusMarksTheInputsThatUsedOlderZones(TargetKind kind) {
        Inspector target = kind.newTarget(temp);
        Path zones = Dump.write(temp.resolve("zones.csv"), BOW);
        Path points = Dump.write(in.resolve("points.csv"), "id,x,y\n1,1,3\n2,3,1\n");
        List<Object> run = List.of(
                "run", Dump.write(temp.resolve("recipes/points.yaml"), POINTS), points, "--to", target.address());
        try {
            assertThat(wayload(run).expect(0).err())
                    .contains(
                            "The step for points.area has 1 zone, and missed 1 row.",
                            "Repaired 1 invalid zone of " + zones + ": row 1 (Self-intersection near 3.0,3.0).");
            assertThat(wayload("status", target.address()).expect(0).out()).doesNotContain("older");

            Dump.write(zones, BOW.replace("bow", "tie"));
            assertThat(wayload("status", target.address()).expect(0).out())
                    .contains("points.csv (used an older " + zones + ")");
            assertThat(wayload(run).expect(0).err())
                    .contains("Changed since some inputs were loaded: " + zones, "--reload");
            assertThat(json(wayload("status", target.address(), "--json"))
                            .at("/inputs/0/changed_files/0")
                            .asString())
                    .isEqualTo(zones.toString());

            assertThat(json(wayload(run, "--reload", "--json").expect(0))
                            .at("/zones/points.area/misses")
                            .asInt())
                    .isOne();
            assertThat(wayload("status", target.address()).expect(0).out()).doesNotContain("older");
            assertThat(target.lines("points", "id", "area")).containsExactlyInAnyOrder("1|tie", "2|NULL");
        } finally {
            if (target instanceof ServerInspector onServer) onServer.drop();
        }
    }
}
