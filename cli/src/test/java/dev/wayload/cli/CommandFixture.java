package dev.wayload.cli;

import static dev.wayload.testing.Trips.RECIPE;
import static dev.wayload.testing.Trips.withIds;

import dev.wayload.testing.Dump;
import dev.wayload.testing.Program;
import dev.wayload.testing.Program.Result;
import dev.wayload.testing.TestLake;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// Runs commands in this process, on a lake of three trips and a reject.
abstract class CommandFixture {
    Path temp;
    Path in;
    TestLake lake;

    @BeforeEach
    final void writeInputs(@TempDir Path folder) {
        temp = folder;
        in = Dump.of("a.json", withIds(1, "x", 2)).with("b.json", withIds(3)).writeLoose(temp.resolve("in"));
        lake = new TestLake(temp);
    }

    static Result wayload(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.execute(
                new Streams(new PrintWriter(out), new PrintWriter(err), 0),
                Program.words(arguments).toArray(String[]::new));
        return new Result(status, out.toString(), err.toString());
    }

    final Result run(String... options) {
        return wayload("run", lake.recipeArgument(RECIPE), in, "--to", lake.folder(), List.of(options));
    }

    static JsonNode json(Result result) {
        return new JsonMapper().readTree(result.out());
    }
}
