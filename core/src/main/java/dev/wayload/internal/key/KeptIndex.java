package dev.wayload.internal.key;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Keeps a [KeyIndex] in a folder from one run to the next. It is only a copy of what the table holds, and takes no
/// part in commits: a run removes the list of its files before it changes anything, and writes it anew when it ends
/// well. A run that finds no list for the target as it stands reads the keys from the table.
public record KeptIndex(Path folder) {
    /// A state, the number of runs, and for each run its name, its bytes and its [BlockSums].
    private static final String LIST = "index-1";

    /// Takes the index out of the folder; null if there is none of this state.
    ///
    /// @param state differs whenever the table's keys may
    /// @param inputs those that the table has
    public @Nullable KeyIndex take(UUID state, Set<Integer> inputs, Path scratch) throws IOException {
        Files.createDirectories(folder);
        Map<Path, BlockSums> listed = readList(state);
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) if (listed == null || !listed.containsKey(file)) Files.delete(file);
        }
        if (listed == null) return null;
        List<KeyRun> runs = new ArrayList<>();
        for (Map.Entry<Path, BlockSums> run : listed.entrySet()) runs.add(KeyRun.map(run.getKey(), run.getValue()));
        return new KeyIndex(runs, inputs, scratch);
    }

    private @Nullable Map<Path, BlockSums> readList(UUID state) throws IOException {
        try (DataInputStream in =
                new DataInputStream(new BufferedInputStream(Files.newInputStream(folder.resolve(LIST))))) {
            if (!readId(in).equals(state)) return null;
            Map<Path, BlockSums> runs = new LinkedHashMap<>();
            for (int left = in.readInt(); left != 0; left--) {
                Path file = fileOf(readId(in));
                if (in.readLong() != Files.size(file)) return null;
                runs.put(file, BlockSums.read(in, Files.size(file)));
            }
            return in.read() < 0 ? runs : null;
        } catch (NoSuchFileException | EOFException _) {
            return null;
        }
    }

    public void keep(KeyIndex index, UUID state) throws IOException {
        try (DataOutputStream out =
                new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(folder.resolve(LIST))))) {
            writeId(state, out);
            out.writeInt(index.runs().size());
            for (KeyRun run : index.runs()) {
                UUID name = UUID.randomUUID();
                BlockSums sums = run.keepAs(fileOf(name));
                writeId(name, out);
                out.writeLong(Files.size(fileOf(name)));
                sums.write(out);
            }
        }
    }

    private Path fileOf(UUID name) {
        return folder.resolve(name + ".keys");
    }

    private static UUID readId(DataInput in) throws IOException {
        return new UUID(in.readLong(), in.readLong());
    }

    private static void writeId(UUID id, DataOutput out) throws IOException {
        out.writeLong(id.getMostSignificantBits());
        out.writeLong(id.getLeastSignificantBits());
    }
}
