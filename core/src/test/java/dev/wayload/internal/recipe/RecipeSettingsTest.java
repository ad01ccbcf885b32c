package dev.wayload.internal.recipe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.Load;
import dev.wayload.RecipeException;
import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecipeSettingsTest {
    private static final String RECIPE = """
            name: pings
            settings:
              field:
              city: Berlin
            tables:
              pings:
                files: "*.json"
                columns:
                  time: {type: timestamp, from: "${field}", zone: "Europe/${city}"}
            """;
    private static final String TIMES = "SELECT time FROM pings ORDER BY time";

    @TempDir
    Path temp;

    private TestLake lake;

    @BeforeEach
    void nameLake() {
        lake = new TestLake(temp);
    }

    @Test
    void usesADefaultUnlessAValueIsSet() {
        load("at", 1).set("field", "at").run();

        assertThat(lake.lines(TIMES)).containsExactly("2024-01-01 11:00:00+00");
    }

    @Test
    void remembersValuesForTheNextRun() {
        load("at", 1).set("field", "at").set("city", "Moscow").run();
        load("at", 2).run();

        assertThat(lake.lines(TIMES)).containsExactly("2024-01-01 09:00:00+00", "2024-01-02 09:00:00+00");
    }

    @Test
    void takesAValueAsTextAndNeverAsYamlOrAReference() {
        String odd = "[a, b]: $1 ${city} #";

        load(odd, 1).set("field", odd).run();

        assertThat(lake.lines(TIMES)).containsExactly("2024-01-01 11:00:00+00");
    }

    @Test
    void namesTheOptionForASettingWithoutADefault() {
        assertMistake(load("at", 1), "line 3: This setting has no default. Add --set field=VALUE.");
    }

    @Test
    void namesTheNearestSetting() {
        assertMistake(load("at", 1).set("feild", "at"), "line 2: There is no setting 'feild'. Did you mean 'field'?");
    }

    @Test
    void reportsAWrongValueWhereItIsUsed() {
        assertMistake(
                load("at", 1).set("field", "at").set("city", "Pariss"),
                "line 9: There is no zone 'Europe/Pariss'. Did you mean 'Europe/Paris'?");
    }

    private Load load(String field, int day) {
        return lake.load(
                RECIPE, Dump.write(temp.resolve(day + ".json"), "{\"" + field + "\":\"2024-01-0" + day + " 12:00\"}"));
    }

    private static void assertMistake(Load load, String ending) {
        assertThatThrownBy(load::run).isInstanceOf(RecipeException.class).hasMessageEndingWith(ending);
    }
}
