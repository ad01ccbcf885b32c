package dev.wayload;

import dev.wayload.internal.compare.Comparer;
import dev.wayload.internal.lake.ExportWriter;
import dev.wayload.internal.load.TopRows;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.RecipeParser;
import dev.wayload.internal.recipe.Spelling;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.work.Failures;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/// Measures file formats and codecs on the first rows of some inputs.
///
/// ```java
/// Comparison comparison = Compare.of("trips.csv.gz").formats(List.of(FileFormat.PARQUET, FileFormat.ORC)).run();
/// ```
///
/// Times and bytes read are the whole process's, so it should do nothing else meanwhile.
public final class Compare {
    public static final long DEFAULT_ROWS = 250_000;

    private final List<String> inputs;
    private final Map<String, String> settings = new LinkedHashMap<>();
    private @Nullable String recipe;
    private @Nullable String table;
    private long rows = DEFAULT_ROWS;
    private Set<FileFormat> formats = Set.of();
    private Set<FileCodec> codecs = EnumSet.allOf(FileCodec.class);
    private BiConsumer<FileFormat, FileCodec> listener = (_, _) -> {};

    private Compare(List<String> inputs) {
        this.inputs = inputs;
    }

    /// Starts to describe a comparison on files, archives, folders or globs.
    public static Compare of(String... inputs) {
        if (inputs.length == 0) throw new UsageException("A comparison needs at least one input.");
        return new Compare(List.of(inputs));
    }

    /// The name of a built-in recipe, or the path of a YAML file. Unless set, one is guessed.
    public Compare recipe(String nameOrPath) {
        recipe = nameOrPath;
        return this;
    }

    /// Gives one of the recipe's `settings` a value.
    public Compare set(String setting, String value) {
        settings.put(setting, value);
        return this;
    }

    /// The recipe's first unless set.
    public Compare table(String name) {
        table = name;
        return this;
    }

    /// The most rows to take from the top of the inputs; [#DEFAULT_ROWS] unless set.
    public Compare rows(long limit) {
        if (limit < 1 || limit > Integer.MAX_VALUE)
            throw new UsageException("A comparison has from 1 to 2,147,483,647 rows.");
        rows = limit;
        return this;
    }

    /// Unless set, all whose modules are present, except TSV, which measures like CSV.
    public Compare formats(Collection<FileFormat> chosen) {
        formats = Set.copyOf(chosen);
        return this;
    }

    /// All unless set. Each format is tried with those that it takes.
    public Compare codecs(Collection<FileCodec> chosen) {
        codecs = Set.copyOf(chosen);
        return this;
    }

    /// Told of each format and codec as its turn begins.
    public Compare listener(BiConsumer<FileFormat, FileCodec> follower) {
        listener = follower;
        return this;
    }

    /// Writes and reads each file in Java's temporary folder, and removes it.
    ///
    /// @throws UsageException if the recipe or an input's name will not do, or no format takes any of the codecs
    /// @throws WayloadException if an input is damaged or gives no rows
    public Comparison run() {
        List<ExportWriter> writers = writers();
        RecipeParser parser = recipe != null
                ? Wayload.parseRecipe(recipe)
                : new RecipeParser(
                        "the guessed recipe", Wayload.guessRecipe(inputs).yaml());
        Recipe resolved = parser.resolve(Map.of(), settings);
        List<String> tables = resolved.tables().stream().map(TableRecipe::name).toList();
        if (table != null && !tables.contains(table))
            throw new UsageException("The recipe reads no table '" + table + "'. " + Spelling.suggest(table, tables));
        TopRows top = new TopRows(resolved, table == null ? 0 : tables.indexOf(table), rows);
        return Failures.explained(
                "write to",
                Path.of(System.getProperty("java.io.tmpdir")),
                () -> Comparer.run(top, inputs, writers, listener));
    }

    private List<ExportWriter> writers() {
        List<ExportWriter> writers = new ArrayList<>();
        for (FileFormat format : FileFormat.values()) {
            if (formats.isEmpty()
                    ? format == FileFormat.TSV || !ExportWriter.canWrite(format)
                    : !formats.contains(format)) continue;
            for (FileCodec codec : format.codecs())
                if (codecs.contains(codec)) writers.add(new ExportWriter(format, codec));
        }
        if (writers.isEmpty())
            throw new UsageException(
                    "None of these formats takes any of these codecs. All of them take none and zstd.");
        return writers;
    }
}
