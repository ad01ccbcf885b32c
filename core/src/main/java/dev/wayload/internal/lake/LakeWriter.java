package dev.wayload.internal.lake;

import dev.wayload.UsageException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/// The one command that may change a lake at a time. It first removes what any command before it left behind.
///
/// A commit lists its new files as garbage, moves them into their tables, and then, in the one transaction that
/// counts, makes them part of the lake and lists the files that they replace as garbage instead. Wherever it is cut
/// short, deleting the garbage gives either the lake before or the lake after.
public final class LakeWriter implements Closeable {
    private final Storage storage;
    private final Path staging;
    private final WriterLock lock;
    private final Catalog catalog;
    private final Registers registers;
    /// The files that the commit under way has moved into their tables.
    private final Set<String> published = new TreeSet<>();

    /// Records a commit's changes in the catalog, within its transaction.
    interface Bookkeeping {
        void record() throws IOException;
    }

    private LakeWriter(Path lake, WriterLock lock, Catalog catalog) {
        this.lock = lock;
        this.catalog = catalog;
        registers = catalog.registers();
        storage = new LocalStorage(lake);
        staging = LocalStorage.privateFolder(lake).resolve("staging");
    }

    public static LakeWriter open(Path lake, Runnable onWait) throws IOException {
        Path folder = LocalStorage.privateFolder(lake);
        if (Files.exists(lake) && !Files.isDirectory(lake))
            throw new UsageException(lake + " is a file. A lake is a folder.");
        Files.createDirectories(folder.resolve("staging"));
        WriterLock lock = WriterLock.acquire(folder, onWait);
        Closeable opened = lock;
        try {
            LakeWriter writer = new LakeWriter(lake, lock, Catalog.openOrCreate(lake));
            opened = writer;
            writer.clearStaging(); // first, since a full disk has no room for a transaction
            writer.collectGarbage(writer.catalog.garbage());
            return writer;
        } catch (IOException | RuntimeException e) {
            opened.close();
            throw e;
        }
    }

    /// A local folder for files that are being written. Closing the writer empties it.
    public Path staging() {
        return staging;
    }

    Catalog catalog() {
        return catalog;
    }

    Storage storage() {
        return storage;
    }

    Registers registers() {
        return registers;
    }

    /// Moves some of a commit's files into their tables ahead of it, so that they can be read.
    void publish(List<StagedFile> files) throws IOException {
        Map<String, Path> moves = new TreeMap<>();
        for (StagedFile file : files) if (published.add(file.file.path())) moves.put(file.file.path(), file.location);
        if (!moves.isEmpty()) setGarbage(published);
        storage.publish(moves);
    }

    /// Makes all `changes`, together with `bookkeeping`, or none.
    void commit(FileChanges changes, Bookkeeping bookkeeping) throws IOException {
        publish(changes.added());
        catalog.inTransaction(() -> {
            for (String path : changes.removedPaths()) catalog.removeFile(path);
            bookkeeping.record();
            registers.save();
            for (StagedFile file : changes.added()) catalog.addFile(file.file);
            catalog.setGarbage(changes.removedPaths());
            return true;
        });
        published.clear();
        collectGarbage(changes.removedPaths());
    }

    private void collectGarbage(Collection<String> paths) throws IOException {
        if (paths.isEmpty()) return;
        storage.delete(paths);
        setGarbage(List.of());
    }

    private void setGarbage(Collection<String> paths) throws IOException {
        catalog.inTransaction(() -> {
            catalog.setGarbage(paths);
            return true;
        });
    }

    private void clearStaging() throws IOException {
        try (Stream<Path> files = Files.list(staging)) {
            for (Path file : files.toList()) Files.deleteIfExists(file);
        }
    }

    /// Leaves garbage to the next writer: after a failed commit its outcome is unknown until the catalog is reopened.
    @Override
    public void close() throws IOException {
        try (lock;
                catalog) {
            clearStaging();
        }
    }
}
