package dev.wayload.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class DemoCommandTest extends CommandFixture {
    @Test
    void itReportsOnEveryBuiltInRecipeAndWritesOverNothing() throws IOException {
        Path demo = temp.resolve("demo");
        String ownWeather = "DATE,PRCP,TMAX\n2015-04-01,0,50\n";
        Path weather = Dump.write(demo.resolve("weather.csv"), ownWeather);
        String shown = wayload("demo", demo).expect(0).err();
        List<String> recipes = wayload("recipes")
                .out()
                .lines()
                .map(line -> line.split(" ", 2)[0])
                .filter(name -> !name.equalsIgnoreCase("recipe"))
                .toList();
        assertThat(recipes).contains("mvg", "orders").allSatisfy(recipe -> {
            Path page = demo.resolve("reports/" + recipe + ".html");
            assertThat(shown).contains(page.toString());
            assertThat(page).content().contains("\"title\":\"" + recipe + "\"");
        });

        Path edited = Dump.write(demo.resolve("reports/mvg.html"), "mine");
        Path deleted = demo.resolve("reports/nyc-taxi.html");
        String before = Files.readString(deleted);
        Files.delete(deleted);
        assertThat(wayload("demo", demo).expect(0).err()).contains("kept " + edited);
        assertThat(edited).hasContent("mine");
        assertThat(weather).hasContent(ownWeather);
        assertThat(Files.readString(deleted).equals(before))
                .as("whether the page is the same")
                .isTrue();
    }
}
