package dev.wayload.bench;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/// A temporary folder. A race leaves gigabytes in it, so it is removed on Ctrl-C too.
final class Workspace implements Closeable {
    private final Path root = Files.createTempDirectory("wayload-race-");

    Workspace() throws IOException {
        Runtime.getRuntime().addShutdownHook(new Thread(this::abandon));
    }

    Path resolve(String name) {
        return root.resolve(name);
    }

    @Override
    public synchronized void close() throws IOException {
        deleteTree(root);
    }

    static void deleteTree(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            return;
        }
        try (var paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(path);
            }
        }
    }

    /// Whole files, with their footers and indexes.
    static long treeBytes(Path folder) throws IOException {
        return files(folder).stream().mapToLong(file -> file.toFile().length()).sum();
    }

    /// All in and below `folder`, by name.
    static List<Path> files(Path folder) throws IOException {
        try (var paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile).sorted().toList();
        }
    }

    private void abandon() {
        // A contender that is still running would write into the folder again.
        ProcessHandle.current().children().forEach(child -> {
            child.descendants().forEach(ProcessHandle::destroyForcibly);
            child.destroyForcibly();
            child.onExit().join();
        });
        try {
            close();
        } catch (IOException e) {
            System.err.println("Could not remove " + root + ": " + e);
        }
    }
}
