package dev.wayload;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LiveLookupTest {
    private static final String RECIPE = """
            name: rides
            settings: {zones: ""}
            lookups:
              zones:
                source: "${zones}"
                key: [zone]
                columns: {zone: int16, title: string}
            tables:
              rides:
                files: "*.csv"
                columns: {id: int32, zone: int16}
            """;
    private static final String JOIN = "SELECT id, title FROM rides LEFT JOIN zones USING (zone) ORDER BY id";

    private Path temp;
    private Path rides;
    private Path zones;
    private TestLake lake;

    @BeforeEach
    void writeInputs(@TempDir Path folder) {
        temp = folder;
        lake = new TestLake(temp);
        rides = Dump.write(temp.resolve("rides.csv"), "id,zone\n1,10\n2,20\n3,\n");
        zones = Dump.write(temp.resolve("zones.csv"), "zone,title\n10,Harbour\n");
    }

    private void run(String recipe, Path source) {
        assertThat(lake.load(recipe, rides)
                        .set("zones", source.toString())
                        .run()
                        .succeeded())
                .isTrue();
    }

    @Test
    void eachQueryReadsTheSourceAsItIsNow() {
        run(RECIPE, zones);
        assertThat(lake.lines(JOIN)).containsExactly("1|Harbour", "2|NULL", "3|NULL");
        Dump.write(zones, "zone,title\n20,Airport\n");
        assertThat(lake.lines(JOIN)).containsExactly("1|NULL", "2|Airport", "3|NULL");
        Dump.write(zones, "zone,title\n");
        assertThat(lake.lines(JOIN)).containsExactly("1|NULL", "2|NULL", "3|NULL");
    }

    @Test
    void anExportJoinsItToo() {
        run(RECIPE, zones);
        Path out = temp.resolve("out.csv");
        lake.open().export(JOIN, out);
        assertThat(out).hasContent("id,title\n1,Harbour\n2,\n3,\n");
    }

    @Test
    void theFirstRowOfAKeyCountsAndOneWithoutAKeyDoesNot() {
        run(RECIPE, Dump.write(zones, "zone,title\n10,Harbour\n,Nowhere\n10,Again\n"));
        assertThat(lake.lines("FROM zones")).containsExactly("10|Harbour");
    }

    @Test
    void columnsHaveTheRecipesTypesAndSpellings() {
        String columns = """
                title: {type: string, from: Name}, fee: "decimal(6,2)", since: date, open: bool, at: timestamp""";
        Dump.write(zones, "ZONE;Name;Fee;Since;Open;At\n10;007;2.50;2024-02-29;true;2024-01-01T12:00:00+01:00\n");
        run(RECIPE.replace("title: string", columns), zones);
        assertThat(lake.lines("FROM zones")).containsExactly("10|007|2.50|2024-02-29|true|2024-01-01 11:00:00+00");
        assertThat(lake.lines("SELECT column_type FROM (DESCRIBE zones)"))
                .containsExactly("SMALLINT", "VARCHAR", "DECIMAL(6,2)", "DATE", "BOOLEAN", "TIMESTAMP WITH TIME ZONE");
    }

    @Test
    void aLongLookupArrivesWholeAndLeavesTheQueryItsThreads() {
        String rows = IntStream.range(0, 30_000)
                .mapToObj(zone -> zone + ",A title too long to be inline " + zone + "\n")
                .collect(joining());
        run(RECIPE, Dump.write(zones, "zone,title\n" + rows));
        String threads = lake.lines("SELECT current_setting('threads')").getFirst();
        assertThat(lake.lines("""
                        SELECT count(*), current_setting('threads') FROM zones
                        WHERE title = 'A title too long to be inline ' || zone""")).containsExactly("30000|" + threads);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"FROM ZONES", "FROM main.zones", "FROM query_table('zo' || 'nes')", "FROM zones a, zones b"})
    void everyWayOfNamingItReadsIt(String sql) {
        run(RECIPE, zones);
        assertThat(lake.lines(sql)).singleElement().asString().startsWith("10|Harbour");
    }

    @Test
    void aSourceThatHasGoneStopsOnlyTheStatementsThatUseIt() throws IOException {
        run(RECIPE, zones);
        Files.delete(zones);
        assertThatThrownBy(() -> lake.lines(JOIN))
                .isInstanceOf(UsageException.class)
                .hasMessage("Cannot read the lookup zones from " + zones + ": There is no such file.");
        assertThat(lake.lines("SELECT count(*) AS zones, 'zones' FROM rides")).containsExactly("3|zones");
        assertThat(lake.lines("WITH zones AS (SELECT 7) FROM zones")).containsExactly("7");
        assertThat(lake.lines("SHOW TABLES")).containsExactly("rejects", "rides", "zones");
        assertThat(lake.lines("SELECT column_names FROM (SHOW ALL TABLES) WHERE name = 'zones'"))
                .containsExactly("[zone, title]");
        lake.assertSound();
    }

    @Test
    void aRowThatCannotBeReadIsNotTakenForAMiss() {
        run(RECIPE, zones);
        Dump.write(zones, "zone,title\n10,Harbour\n30,Park\ntwenty,Airport\n");
        assertThatThrownBy(() -> lake.lines(JOIN)).hasMessageContainingAll("lookup zones", "Line 4", "twenty");
    }

    @Test
    void theLastRunSaysWhereTheSourceIs() {
        run(RECIPE, zones);
        run(RECIPE, Dump.write(temp.resolve("moved.json"), "[{\"zone\": 20, \"title\": \"Airport\"}]"));
        assertThat(lake.lines("FROM zones")).containsExactly("20|Airport");
    }

    @Test
    void aRelativeSourceStaysBesideItsRecipe() {
        lake.run(RECIPE.replace("${zones}", "../zones.csv"), rides);
        assertThat(lake.lines("FROM zones")).containsExactly("10|Harbour");
    }

    @Test
    void oneThatIsSwitchedOffSaysSo() {
        lake.run(RECIPE, rides);
        assertThat(lake.lines("SHOW TABLES")).containsExactly("rejects", "rides");
        assertThatThrownBy(() -> lake.lines(JOIN)).hasMessageContaining("The lookup zones is switched off");
    }

    @Test
    void twoOfTheSameNameAreToldApartByTheirRecipes() {
        run(RECIPE, zones);
        run(RECIPE.replace("rides", "walks"), Dump.write(temp.resolve("parks.csv"), "zone,title\n10,Lawn\n"));
        assertThat(lake.lines("SELECT a.title, b.title FROM \"rides.zones\" a JOIN \"walks.zones\" b USING (zone)"))
                .containsExactly("Harbour|Lawn");
        assertThatThrownBy(() -> lake.lines(JOIN)).hasMessageContaining("zones does not exist");
    }

    @Test
    void aTableKeepsItsName() {
        run(RECIPE, zones);
        lake.run("{name: other, tables: {Zones: {files: '*.csv', columns: {id: int32}}}}", rides);
        assertThat(lake.lines("SELECT count(*) FROM zones")).containsExactly("3");
        assertThat(lake.lines("FROM \"rides.zones\"")).containsExactly("10|Harbour");
    }

    @Test
    void aRecipeThatLostItsTablesLeavesTheNameFree() {
        run(RECIPE, zones);
        lake.unload(rides);
        run(RECIPE.replace("name: rides", "name: renamed"), Dump.write(temp.resolve("new.csv"), "zone,title\n1,New\n"));
        assertThat(lake.lines("FROM zones")).containsExactly("1|New");
    }
}
