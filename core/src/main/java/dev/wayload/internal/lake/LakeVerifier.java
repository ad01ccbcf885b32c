package dev.wayload.internal.lake;

import dev.wayload.TargetStatus;
import dev.wayload.Verification;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.store.InputChecks;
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
import java.util.HashSet;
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
                long rows = snapshot.files().stream().mapToLong(DataFile::rows).sum();
                return new Verification(
                        snapshot.files().size(), rows, snapshot.inputs().size(), verifier.problems);
            }
            snapshot = now;
        }
    }

    /// Returns the Parquet files that lie in the tables' folders.
    private Set<String> checkTables() throws IOException {
        Set<String> found = new TreeSet<>();
        try (Connection duck = DuckDb.open()) {
            for (Snapshot.Table table : snapshot.tables()) {
                int before = problems.size();
                for (DataFile file : table.files()) {
                    String damage = damage(file, storage);
                    if (damage != null)
                        problems.add(damage + " Run its inputs again with --reload: " + inputNames(file) + ".");
                }
                if (problems.size() == before) checkCounts(duck, table);
                found.addAll(storage.list(table.schema().name()));
            }
        } catch (SQLException e) {
            problems.add("A table cannot be read: " + DuckDb.message(e));
        }
        problems.addAll(InputChecks.outdated(inputs));
        return found;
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
}
