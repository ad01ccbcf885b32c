package dev.wayload.internal.lake;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.work.LakeFolders;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// A lake in a folder.
public record LocalStorage(Path root) implements Storage {
    static Path privateFolder(Path root) {
        return root.resolve(LakeFolders.PRIVATE);
    }

    @Override
    public void publish(Map<String, Path> files) throws IOException {
        for (Map.Entry<String, Path> file : files.entrySet()) {
            Path target = root.resolve(file.getKey());
            Files.createDirectories(target.getParent());
            sync(file.getValue());
            Files.move(file.getValue(), target, StandardCopyOption.ATOMIC_MOVE);
        }
        syncFolders(files.keySet());
    }

    @Override
    public void delete(Collection<String> paths) throws IOException {
        for (String path : paths) {
            Path file = root.resolve(path);
            Files.deleteIfExists(file);
            try {
                for (Path folder = requireNonNull(file.getParent());
                        !folder.equals(root);
                        folder = requireNonNull(folder.getParent())) {
                    if (!Files.isSymbolicLink(folder)) Files.deleteIfExists(folder);
                }
            } catch (DirectoryNotEmptyException _) {
                // Other files keep it, and so its parents.
            }
        }
        syncFolders(paths);
    }

    /// A file's name is durable only once every folder on its way is.
    private void syncFolders(Collection<String> paths) throws IOException {
        Set<Path> folders = new HashSet<>();
        for (String path : paths) {
            for (Path folder = root.resolve(path); !folder.equals(root); folders.add(folder)) {
                folder = requireNonNull(folder.getParent());
            }
        }
        for (Path folder : folders) if (Files.isDirectory(folder)) sync(folder);
    }

    public static void sync(Path folder) throws IOException {
        try (FileChannel channel = FileChannel.open(folder)) {
            channel.force(true);
        }
    }

    @Override
    public InputStream open(String path) throws IOException {
        return Files.newInputStream(root.resolve(path));
    }

    @Override
    public List<String> list(String table) throws IOException {
        List<String> found = new ArrayList<>();
        Files.walkFileTree(
                root.resolve(table),
                Set.of(FileVisitOption.FOLLOW_LINKS),
                Integer.MAX_VALUE,
                new SimpleFileVisitor<>() {
                    @Override
                    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                        if (file.toString().endsWith(".parquet"))
                            found.add(root.relativize(file).toString());
                        return FileVisitResult.CONTINUE;
                    }

                    @Override
                    public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                        if (failure instanceof NoSuchFileException) return FileVisitResult.CONTINUE;
                        throw failure;
                    }
                });
        return found;
    }

    @Override
    public Path file(String path) {
        return root.resolve(path);
    }

    /// DuckDB takes every path for a glob.
    @Override
    public String address(String path) {
        return root.resolve(path).toString().replaceAll("[*?\\[]", "[$0]");
    }
}
