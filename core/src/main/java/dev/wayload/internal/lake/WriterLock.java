package dev.wayload.internal.lake;

import dev.wayload.internal.work.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/// Lets one command at a time write to a lake. The system drops the lock when its process dies.
public final class WriterLock implements Closeable {
    /// A file lock belongs to the whole process, so its threads queue here first.
    private static final Map<Path, Semaphore> IN_PROCESS = new ConcurrentHashMap<>();

    private final Semaphore turn;
    private @Nullable FileChannel file;

    private WriterLock(Semaphore turn) {
        this.turn = turn;
    }

    public static WriterLock acquire(Path folder, Runnable onWait) throws IOException {
        Semaphore turn = IN_PROCESS.computeIfAbsent(folder.toRealPath(), _ -> new Semaphore(1));
        if (!turn.tryAcquire()) {
            onWait.run();
            Workers.interruptibly(turn::acquire);
        }
        WriterLock lock = new WriterLock(turn);
        try {
            lock.file = FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.file.tryLock() == null) {
                onWait.run();
                lock.file.lock();
            }
            return lock;
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    @Override
    public void close() throws IOException {
        try {
            if (file != null) file.close();
        } finally {
            turn.release();
        }
    }
}
