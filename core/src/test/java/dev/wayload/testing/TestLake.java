package dev.wayload.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.Lake;
import dev.wayload.Load;
import dev.wayload.LoadListener;
import dev.wayload.LoadSummary;
import dev.wayload.Wayload;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/// A lake inside a test's temporary folder, driven through the public API.
public final class TestLake {
    private final Path temp;
    private final Path folder;

    /// The lake is `temp/lake`, which leaves the rest of `temp` for inputs.
    public TestLake(Path temp) {
        this(temp, "lake");
    }

    public TestLake(Path temp, String name) {
        this.temp = temp;
        folder = temp.resolve(name);
    }

    public Path folder() {
        return folder;
    }

    /// Describes a run, for a test that sets options.
    ///
    /// @param recipe YAML text, or the name of a built-in recipe
    public Load load(String recipe, Path... inputs) {
        Load load = Wayload.load(recipeArgument(recipe)).to(folder.toString());
        for (Path input : inputs) load.from(input.toString());
        return load;
    }

    /// What names `recipe` on a command line: the built-in name, or a file with the YAML text.
    public String recipeArgument(String recipe) {
        if (!recipe.contains(":")) return recipe;
        Path file = temp.resolve("recipes").resolve(Integer.toHexString(recipe.hashCode()) + ".yaml");
        return (Files.exists(file) ? file : Dump.write(file, recipe)).toString();
    }

    public LoadSummary run(String recipe, Path... inputs) {
        return load(recipe, inputs).run();
    }

    public Lake open() {
        return Wayload.open(folder.toString());
    }

    public void unload(Object pathOrNumber) {
        open().unload(List.of(pathOrNumber.toString()), new LoadListener() {});
    }

    /// Each value as SQL casts it to text; NULL is null.
    public List<List<String>> rows(String sql) {
        List<List<String>> rows = new ArrayList<>();
        open().query(sql, rows::add);
        return rows;
    }

    /// Each row as one string, such as `1|north|NULL`.
    public List<String> lines(String sql) {
        return rows(sql).stream().map(TestLake::line).toList();
    }

    public static String line(List<String> row) {
        return String.join(
                "|", row.stream().map(value -> value == null ? "NULL" : value).toList());
    }

    /// The number of rows of a table or subquery and a hash of their values, whatever their order.
    public String digest(String source) {
        return lines("SELECT count(*), sum(hash(each_row)) FROM " + source + " AS each_row")
                .getFirst();
    }

    /// The table as SQL that reads its folder, and not the catalog.
    public String folderScan(String table) {
        return "read_parquet('" + folder.resolve(table) + "/**/*.parquet')";
    }

    /// Asserts that `verify` finds no problem, and that nothing is left of a commit or in staging.
    public void assertSound() {
        assertThat(open().verify().problems()).isEmpty();
        assertThat(open().status().leftoverFiles()).isZero();
        assertThat(folder.resolve("_wayload/staging")).isEmptyDirectory();
    }

    /// What an outside reader takes for the table: the Parquet files below its folder.
    public List<Path> files(String table) {
        if (!Files.exists(folder.resolve(table))) return List.of();
        try (Stream<Path> paths = Files.walk(folder.resolve(table))) {
            return paths.filter(path -> path.toString().endsWith(".parquet"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
