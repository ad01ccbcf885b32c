package dev.wayload.internal.lake;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.wayload.TargetStatus;
import dev.wayload.Verification;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.RowKey;
import dev.wayload.internal.recipe.Summary;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.RowReader;
import dev.wayload.internal.sql.Sql;
import dev.wayload.internal.store.InputChecks;
import dev.wayload.internal.summary.SummarySql;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.jspecify.annotations.Nullable;

/// Checks that a lake's files, its catalog and its ledger agree. DuckDB counts the rows, as an independent reader.
public final class LakeVerifier {
    private final Snapshot snapshot;
    private final Storage storage;
    private final List<TargetStatus.LoadedInput> inputs;
    private final List<String> problems = new ArrayList<>();
    /// What is wrong with each file that holds inputs' rows or shares, and is not as it was written.
    private final Map<DataFile, String> damaged = new LinkedHashMap<>();

    private LakeVerifier(Snapshot snapshot, Storage storage) {
        this.snapshot = snapshot;
        this.storage = storage;
        inputs = snapshot.status().inputs();
    }

    public static Verification verify(Path lake) throws IOException {
        for (Snapshot snapshot = Snapshot.read(lake); ; ) {
            LakeVerifier verifier = new LakeVerifier(snapshot, new LocalStorage(lake));
            Set<String> found = verifier.checkTables();
            // A run may be writing. What it has added is no stray, and if it has replaced files, the check starts
            // again.
            Snapshot now = Snapshot.read(lake);
            for (Snapshot known : List.of(snapshot, now)) {
                known.garbage().forEach(found::remove);
                for (DataFile file : known.files()) found.remove(file.path());
            }
            for (String path : found) {
                if (Files.exists(lake.resolve(path)))
                    verifier.problems.add(path
                            + " is not in the catalog, but other readers take it for part of its table. Move it away.");
            }
            if (verifier.problems.isEmpty() || new HashSet<>(now.files()).containsAll(snapshot.files())) {
                List<DataFile> shown = snapshot.files().stream()
                        .filter(file -> !Summary.isShares(file.table()))
                        .toList();
                return new Verification(
                        shown.size(),
                        shown.stream().mapToLong(DataFile::rows).sum(),
                        snapshot.inputs().size(),
                        verifier.problems);
            }
            snapshot = now;
        }
    }

    /// Returns the Parquet files that lie in the tables' folders.
    private Set<String> checkTables() throws IOException {
        Set<String> found = new TreeSet<>();
        try (Connection duck = TableScan.openDuckDb();
                RowReader reader = new RowReader(TableScan::openDuckDb)) {
            LakeConnection.boundMemory(duck);
            Map<String, Snapshot.Table> sound = new HashMap<>();
            for (Snapshot.Table table : snapshot.tables()) {
                if (areIntact(table.files())) {
                    sound.put(table.schema().name(), table);
                    if (!snapshot.isSummary(table)) checkCounts(duck, table);
                    checkOrder(table, reader);
                    checkKeys(duck, table);
                }
                found.addAll(storage.list(table.schema().name()));
            }
            areIntact(snapshot.files().stream()
                    .filter(file -> Summary.isShares(file.table()))
                    .toList());
            if (InputChecks.outdated(inputs).isEmpty()) checkSummaries(duck, sound);
        } catch (SQLException e) {
            problems.add("A table cannot be read: " + DuckDb.message(e));
        }
        reportDamage();
        problems.addAll(InputChecks.outdated(inputs));
        return found;
    }

    private boolean areIntact(List<DataFile> files) throws IOException {
        boolean intact = true;
        for (DataFile file : files) {
            String damage = damage(file, storage);
            if (damage == null) continue;
            intact = false;
            if (file.isComputed()) problems.add(damage + remedy(file));
            else damaged.put(file, damage);
        }
        return intact;
    }

    /// `--reload` replaces one input at a time, and must read the other inputs' rows in a file that it shares, and
    /// their shares of a summary. If those are damaged, all the inputs must go in one commit.
    private void reportDamage() {
        Set<Integer> affected = new TreeSet<>();
        for (DataFile file : damaged.keySet())
            affected.addAll(file.rowsByInput().keySet());
        boolean entangled = affected.size() > 1
                && damaged.keySet().stream()
                        .anyMatch(file -> file.rowsByInput().size() > 1 || Summary.isShares(file.table()));
        damaged.forEach((file, damage) -> problems.add(entangled ? damage : damage + remedy(file)));
        if (!entangled) return;
        problems.add(problems.removeLast() + " Restore what is damaged, or unload its inputs in one command and run"
                + " them again. Their numbers are "
                + affected.stream().map(String::valueOf).collect(joining(" ")) + ".");
    }

    private String remedy(DataFile file) {
        return file.isComputed()
                ? " Run an input with rows in that partition again with --reload."
                : " Run its inputs again with --reload: " + inputNames(file) + ".";
    }

    private void checkOrder(Snapshot.Table table, RowReader reader) throws IOException {
        for (DataFile file : table.files()) {
            String problem = OrderCheck.problem(file, snapshot.recipes(), storage, reader);
            if (problem != null) problems.add(problem + remedy(file));
        }
    }

    /// Computes each summary afresh from its table.
    private void checkSummaries(Connection duck, Map<String, Snapshot.Table> tables) throws SQLException {
        for (Map.Entry<String, Recipe> owner : snapshot.recipes().owners().entrySet()) {
            Summary summary = owner.getValue().summary(owner.getKey());
            Snapshot.Table stored = tables.get(owner.getKey());
            Snapshot.Table source = summary == null ? null : tables.get(summary.source());
            if (summary == null || stored == null || source == null) continue;
            String sql = SummarySql.countDifferences(
                    summary,
                    requireNonNull(owner.getValue().table(summary.source())),
                    TableScan.of(snapshot, source, storage),
                    TableScan.of(snapshot, stored, storage));
            long differences = count(duck, sql);
            if (differences > 0)
                problems.add(summary.name() + " differs from " + summary.source() + " in " + differences
                        + " of its rows. Run the inputs again with --reload.");
        }
    }

    private static long count(Connection duck, String sql) throws SQLException {
        try (Statement statement = duck.createStatement();
                ResultSet count = statement.executeQuery(sql)) {
            count.next();
            return count.getLong(1);
        }
    }

    /// What is wrong with a file, or null if it is as it was written.
    static @Nullable String damage(DataFile file, Storage storage) throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(storage.open(file.path()), new CRC32C())) {
            long bytes = in.transferTo(OutputStream.nullOutputStream());
            if (bytes != file.bytes()) return file.path() + " has " + bytes + " bytes instead of " + file.bytes() + ".";
            return in.getChecksum().getValue() == file.checksum()
                    ? null
                    : file.path() + " has changed: its checksum is wrong.";
        } catch (NoSuchFileException e) {
            return file.path() + " is missing.";
        }
    }

    private String inputNames(DataFile file) {
        List<String> names = snapshot.inputs().stream()
                .filter(input -> file.rowsByInput().containsKey(input.id()))
                .map(InputRecords.Loaded::name)
                .toList();
        return String.join(", ", names.subList(0, Math.min(5, names.size())))
                + (names.size() > 5 ? " and " + (names.size() - 5) + " more" : "");
    }

    private void checkCounts(Connection duck, Snapshot.Table table) throws SQLException {
        String name = table.schema().name();
        Map<Integer, Long> rows = new TreeMap<>();
        String sql = "SELECT _input, count(*) FROM (" + TableScan.of(snapshot, table, storage) + ") GROUP BY 1";
        try (Statement statement = duck.createStatement();
                ResultSet counts = statement.executeQuery(sql)) {
            while (counts.next()) rows.put(counts.getInt(1), counts.getLong(2));
        }
        problems.addAll(InputChecks.miscounts(name, rows, inputs));
    }

    /// While a changed recipe is reloaded, a key may have a row under each version.
    private void checkKeys(Connection duck, Snapshot.Table table) throws SQLException {
        RowKey key = table.source() == null ? null : table.source().key();
        if (key == null || !InputChecks.outdated(inputs).isEmpty()) return;
        String columns = key.columns().stream().map(Sql::name).collect(joining(", "));
        String sql = "SELECT count(*) FROM (SELECT 1 FROM (" + TableScan.of(snapshot, table, storage) + ") GROUP BY "
                + columns + " HAVING count(*) > 1)";
        problems.addAll(InputChecks.repeatedKeys(table.schema().name(), count(duck, sql)));
    }
}
