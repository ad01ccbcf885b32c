package dev.wayload.cli;

import static dev.wayload.testing.Trips.RECIPE;
import static dev.wayload.testing.Trips.withIds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wayload.testing.Dump;
import dev.wayload.testing.Program;
import dev.wayload.testing.Program.Result;
import dev.wayload.testing.TestLake;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LauncherTest {
    @TempDir
    Path temp;

    @BeforeAll
    static void build(@TempDir Path folder) {
        Launcher.build(folder);
    }

    @Test
    void itRunsThroughALinkAndPrintsNothingOfItsOwn() throws IOException {
        Result result = Program.run(temp, Files.createSymbolicLink(temp.resolve("link"), Launcher.SCRIPT), "--version")
                .expect(0);
        assertThat(result.out()).matches("wayload \\d+\\.\\d+\\.\\d+\\S*\n").doesNotContain("0.0.0");
        assertThat(result.err()).isEmpty();
    }

    @Test
    void theDemoLoadsAndQueriesWithNoWarnings() {
        Result demo = Program.run(temp, Launcher.SCRIPT, "demo").expect(0);
        assertThat(demo.out()).startsWith("label").hasLineCount(6);
        assertThat(demo.err())
                .contains("3 loaded")
                .doesNotContainIgnoringCase("warning")
                .doesNotContain("SLF4J");
        new TestLake(temp, "wayload-demo/lakes/mvg").assertSound();
    }

    @ParameterizedTest
    @ValueSource(strings = {"192m", "256M", "1g", "64g"})
    void javaStartsWithEveryHeapThatMemoryAsksFor(String memory) {
        TestLake lake = new TestLake(temp);
        Dump.write(temp.resolve("a.json"), withIds(1));
        Program.run(
                        temp,
                        Launcher.SCRIPT,
                        "run",
                        lake.recipeArgument(RECIPE),
                        "a.json",
                        "--to",
                        lake.folder(),
                        "--memory",
                        memory)
                .expect(0);
        assertThat(lake.lines("SELECT id FROM trips")).containsExactly("1");
    }

    @Test
    void namesAndTextSurviveAnAsciiLocale() {
        Dump.write(temp.resolve("Köln 1/a.json"), withIds(1));
        List<String> wayload = Program.words("env", "LC_ALL=C", "TZ=Asia/Tokyo", Launcher.SCRIPT);
        Program.run(temp, wayload, "run", new TestLake(temp).recipeArgument(RECIPE), "Köln 1", "--to", "Säe")
                .expect(0);
        assertThat(Program.run(temp, wayload, "query", "Säe", "SELECT id AS ü FROM trips", "--format=csv"))
                .isEqualTo(new Result(0, "ü\n1\n", ""));
    }

    @Test
    void withoutAJdkItSaysHowToGetOne() {
        assumeTrue(Launcher.mayMount(temp), "Hiding the installed JDKs takes the right to mount.");
        String hideJdks = """
                for folder in /usr/lib/jvm /usr/java /opt/java /opt/jdk*; do
                  if [ -d "$folder" ]; then mount -t tmpfs tmpfs "$folder"; fi
                done
                exec env -i PATH=/usr/bin:/bin "$@"
                """;
        Result result = Program.run(temp, Launcher.WITH_OWN_MOUNTS, "sh", "-c", hideJdks, "sh", Launcher.SCRIPT, "demo")
                .expect(2);
        assertThat(result.err()).startsWith("Wayload needs a JDK 25").contains("JAVA_HOME");
    }
}
