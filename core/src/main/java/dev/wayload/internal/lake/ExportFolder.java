package dev.wayload.internal.lake;

import static java.util.Objects.requireNonNull;

import dev.wayload.UsageException;
import dev.wayload.WayloadException;
import dev.wayload.internal.work.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/// The folder of a split export. It is filled under another name beside its place, and appears there only when all its
/// files are whole.
final class ExportFolder implements Closeable {
    private final Path target;
    private final Path staged;

    private ExportFolder(Path target) throws IOException {
        this.target = target;
        staged = Files.createDirectory(PendingFile.nameBeside(target));
    }

    /// @throws UsageException if `folder` holds anything, or is no place for an export from this lake
    static ExportFolder stage(Path folder, Path lake, Snapshot snapshot) throws IOException {
        Path absolute = folder.toAbsolutePath().normalize();
        if (Files.exists(absolute) && !(Files.isDirectory(absolute) && PathUtils.isEmptyDirectory(absolute))) {
            throw new UsageException(
                    "Cannot export to " + absolute + ": it is not an empty folder, and old files would pass"
                            + " for part of the result. Name a new folder, or delete this one first.");
        }
        Path existing = absolute;
        while (!Files.exists(existing)) existing = requireNonNull(existing.getParent());
        Path target = existing.toRealPath().resolve(existing.relativize(absolute));
        ExportFile.refuseInLake(folder, target, lake, snapshot);
        Files.createDirectories(target.getParent());
        return new ExportFolder(target);
    }

    /// Makes an empty file, so that two results can never share one.
    Path create(String path) throws IOException {
        Path file = staged.resolve(path);
        Files.createDirectories(requireNonNull(file.getParent()));
        try {
            return Files.createFile(file);
        } catch (FileAlreadyExistsException _) {
            throw new WayloadException("Two combinations of values would both be written to " + path
                    + ". Put a / between the columns of the pattern, or split by an id instead.");
        }
    }

    void clear() throws IOException {
        PathUtils.cleanDirectory(staged);
    }

    /// Puts the folder in its place, and returns the size of its files. They are synced only now, and many at a time,
    /// since the system then needs few writes for all of them.
    long commit(Workers workers) throws IOException {
        LongAdder bytes = new LongAdder();
        try (Stream<Path> paths = Files.walk(staged)) {
            Iterator<List<Path>> some =
                    paths.gather(Gatherers.windowFixed(4096)).iterator();
            while (some.hasNext()) {
                List<Path> next = some.next();
                workers.forEach(next.size(), workers.count(), i -> {
                    LocalStorage.sync(next.get(i));
                    if (Files.isRegularFile(next.get(i))) bytes.add(Files.size(next.get(i)));
                });
            }
        }
        PendingFile.replace(staged, target);
        return bytes.sum();
    }

    @Override
    public void close() throws IOException {
        if (Files.exists(staged)) PathUtils.deleteDirectory(staged);
    }
}
