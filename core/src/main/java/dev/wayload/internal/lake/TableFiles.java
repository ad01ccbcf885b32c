package dev.wayload.internal.lake;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.geo.AreaFilter;
import dev.wayload.internal.parquet.Footer;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.Roles;
import dev.wayload.internal.recipe.Step;
import dev.wayload.internal.recipe.Summary;
import dev.wayload.internal.recipe.TableRecipe;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// A table's committed files, or those of them that a search needs. Each is judged by the recipe that wrote it.
public final class TableFiles {
    private static final Pattern DATE_FOLDER = Pattern.compile("([^/=]+)=(\\d{4}-\\d\\d-\\d\\d)(?:/|$)");

    private final Snapshot snapshot;
    private final Snapshot.Table table;
    private final List<DataFile> files;
    private final Storage storage;

    private TableFiles(Snapshot snapshot, Snapshot.Table table, List<DataFile> files, Storage storage) {
        this.snapshot = snapshot;
        this.table = table;
        this.files = files;
        this.storage = storage;
    }

    static List<TableFiles> of(Snapshot snapshot, Storage storage) {
        return snapshot.tables().stream()
                .map(table -> new TableFiles(snapshot, table, table.files(), storage))
                .toList();
    }

    public String name() {
        return table.schema().name();
    }

    /// How it is filled; null for a summary and for `rejects`.
    public @Nullable TableRecipe source() {
        return table.source();
    }

    public Roles.@Nullable Position position() {
        TableRecipe source = source();
        return source == null ? null : source.roles().position();
    }

    /// The summaries that count all its rows. While a changed recipe is reloaded, none does.
    public List<Summary> summaries() {
        Set<Integer> outdated = snapshot.recipes().outdated();
        if (files.stream().anyMatch(file -> outdated.contains(file.recipeVersion()))) return List.of();
        return requireNonNull(snapshot.recipes().owners().get(name())).summaries().stream()
                .filter(summary -> summary.source().equals(name()))
                .toList();
    }

    public long partitions() {
        return files.stream().map(DataFile::partition).distinct().count();
    }

    /// The compressed bytes of each column. Packed files do not keep their columns apart.
    public Map<String, Long> columnBytes() throws IOException {
        Map<String, Long> bytes = new LinkedHashMap<>();
        for (DataFile file : files) {
            if (file.isPacked()) bytes.merge("(packed blocks)", file.bytes(), Long::sum);
            else Footer.addColumnBytes(storage.file(file.path()), bytes);
        }
        return bytes;
    }

    /// Leaves out the partitions by day or month whose first day is not `wanted`.
    public TableFiles inPeriods(BiPredicate<Step.Period, LocalDate> wanted) {
        return new TableFiles(
                snapshot,
                table,
                files.stream().filter(file -> isWanted(file, wanted)).toList(),
                storage);
    }

    /// The statement that gives its rows.
    public String rows() {
        return TableScan.of(snapshot, table, files, storage);
    }

    /// A statement that gives its columns, and opens no file.
    String noRows() {
        return TableScan.of(snapshot, table, List.of(), storage);
    }

    /// The statement that gives the rows whose [#position] is inside.
    public String rowsWithin(AreaFilter area) {
        Roles.Position position = requireNonNull(position());
        Map<Optional<Step.S2>, List<DataFile>> byCells = new LinkedHashMap<>();
        Map<Integer, Optional<Step.S2>> cellsByInput = new HashMap<>();
        for (InputRecords.Loaded input : snapshot.inputs())
            cellsByInput.put(input.id(), cells(input.recipeVersion(), position));
        for (DataFile file : files) {
            Optional<Step.S2> cells = cells(file.recipeVersion(), position);
            // A compacted file may hold rows from before the step was added, which have no cell.
            boolean complete =
                    file.rowsByInput().keySet().stream().map(cellsByInput::get).allMatch(cells::equals);
            byCells.computeIfAbsent(complete ? cells : Optional.empty(), _ -> new ArrayList<>())
                    .add(file);
        }
        String inside = area.contains(
                table.schema().field(position.lon()), table.schema().field(position.lat()));
        StringJoiner union = new StringJoiner(" UNION ALL ").setEmptyValue(noRows());
        byCells.forEach((cells, some) ->
                union.add("SELECT * FROM (" + TableScan.of(snapshot, table, some, storage) + ") WHERE "
                        + cells.map(step -> area.mayContainCell(step.column(), step.level()) + " AND ")
                                .orElse("") + inside));
        return union.toString();
    }

    private boolean isWanted(DataFile file, BiPredicate<Step.Period, LocalDate> wanted) {
        Recipe recipe = snapshot.recipe(file.recipeVersion());
        Summary summary = recipe.summary(name());
        TableRecipe origin = requireNonNull(recipe.table(summary == null ? name() : summary.source()));
        for (Matcher folder = DATE_FOLDER.matcher(file.partition()); folder.find(); ) {
            Step.Period period = origin.periodOfStored(folder.group(1));
            if (period != null && !wanted.test(period, LocalDate.parse(folder.group(2)))) return false;
        }
        return true;
    }

    /// The step that gives the cells of this position, unless a later one has changed either.
    private Optional<Step.S2> cells(int recipeVersion, Roles.Position position) {
        TableRecipe written = snapshot.recipe(recipeVersion).table(name());
        if (written == null) return Optional.empty();
        Set<String> changedLater = new HashSet<>();
        for (Step step : written.steps().reversed()) {
            if (step instanceof Step.Derive derive)
                changedLater.add(derive.column().name());
            if (step instanceof Step.Blank blank)
                changedLater.addAll(blank.values().keySet());
            if (step instanceof Step.S2 cells
                    && cells.position().equals(position)
                    && written.schema().names().contains(cells.column())
                    && table.schema().names().contains(cells.column())
                    && Collections.disjoint(changedLater, List.of(cells.column(), position.lon(), position.lat())))
                return Optional.of(cells);
        }
        return Optional.empty();
    }
}
