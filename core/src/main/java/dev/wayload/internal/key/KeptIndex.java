package dev.wayload.internal.key;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Keeps a [KeyIndex] in a folder from one run to the next. It is only a copy of what the table holds, and takes no
/// part in commits: a run removes the list of its files before it changes anything, and writes it anew when it ends
/// well. A run that finds no list reads the keys from the table.
public record KeptIndex(Path folder) {
    private static final String LIST = "index-1.txt";

    /// Takes the index out of the folder; null if there is none that fits the ledger.
    ///
    /// @param inputs those that the table has now
    public @Nullable KeyIndex take(Set<Integer> inputs, int lastInput, Path scratch) throws IOException {
        Files.createDirectories(folder);
        List<String> lines = takeList();
        // The numbers only differ where the catalog and this folder come from different backups.
        int newest = inputs.stream().max(Integer::compare).orElse(0);
        boolean fits = !lines.isEmpty()
                && lines.getLast().matches("inputs \\d{1,9}")
                && Integer.parseInt(lines.getLast().substring("inputs ".length())) >= newest
                && Integer.parseInt(lines.getLast().substring("inputs ".length())) <= lastInput;
        List<Path> files;
        try (Stream<Path> found = Files.list(folder)) {
            files = found.sorted().toList();
        }
        if (fits && lines.subList(0, lines.size() - 1).equals(describe(files))) {
            List<KeyRun> runs = new ArrayList<>();
            for (Path file : files) runs.add(KeyRun.map(Files.move(file, scratch.resolve(UUID.randomUUID() + ".tmp"))));
            return new KeyIndex(runs, inputs, scratch);
        }
        for (Path file : files) Files.delete(file);
        return null;
    }

    private List<String> takeList() throws IOException {
        try {
            List<String> lines = Files.readAllLines(folder.resolve(LIST), ISO_8859_1);
            Files.delete(folder.resolve(LIST));
            return lines;
        } catch (NoSuchFileException _) {
            return List.of();
        }
    }

    public void keep(KeyIndex index, int lastInput) throws IOException {
        List<Path> files = new ArrayList<>();
        for (KeyRun run : index.runs()) {
            files.add(folder.resolve("%02d.keys".formatted(files.size())));
            run.keepAs(files.getLast());
        }
        List<String> lines = describe(files);
        lines.add("inputs " + lastInput);
        Files.write(folder.resolve(LIST), lines, ISO_8859_1);
    }

    private static List<String> describe(List<Path> files) throws IOException {
        List<String> lines = new ArrayList<>();
        for (Path file : files) lines.add(file.getFileName() + " " + Files.size(file));
        return lines;
    }
}
