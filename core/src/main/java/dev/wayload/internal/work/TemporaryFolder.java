package dev.wayload.internal.work;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import org.apache.commons.io.file.PathUtils;

/// A folder for the files of a command that has no lake to stage them in. Closing deletes it. If its process is killed
/// instead, the system drops the lock on a file in it, and the next process to make such a folder deletes it.
public final class TemporaryFolder implements Closeable {
    private static final String PREFIX = "wayload-scratch-";
    private static final String OWN_PREFIX = PREFIX + ProcessHandle.current().pid() + "-";
    private static final String LOCK = ".lock";

    private final Path path;
    private final FileChannel lock;

    public TemporaryFolder() throws IOException {
        path = Files.createTempDirectory(OWN_PREFIX);
        // It gets its name only once it is held.
        Path unnamed = path.resolve(LOCK + ".new");
        lock = FileChannel.open(unnamed, CREATE_NEW, WRITE);
        try {
            if (lock.tryLock() != null) Files.move(unnamed, path.resolve(LOCK));
            deleteAbandoned();
        } catch (IOException | DirectoryIteratorException _) {
            // Where files cannot be locked or listed, a kill leaves its folder to the system.
        }
    }

    public Path path() {
        return path;
    }

    private void deleteAbandoned() throws IOException {
        UserPrincipal user = Files.getOwner(path);
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(path.resolveSibling("."), PREFIX + "*")) {
            for (Path folder : folders) {
                // Closing any channel to a file would drop this process's own lock on it.
                if (!folder.getFileName().toString().startsWith(OWN_PREFIX)) deleteIfAbandoned(folder, user);
            }
        }
    }

    private static void deleteIfAbandoned(Path folder, UserPrincipal user) {
        try {
            if (!Files.isDirectory(folder, NOFOLLOW_LINKS)
                    || !Files.getOwner(folder, NOFOLLOW_LINKS).equals(user)) return;
            try (FileChannel other = FileChannel.open(folder.resolve(LOCK), WRITE)) {
                if (other.tryLock() != null) PathUtils.deleteDirectory(folder);
            }
        } catch (IOException | OverlappingFileLockException _) {
            // It is just being made, or another command is deleting it.
        }
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            PathUtils.deleteDirectory(path);
        }
    }
}
