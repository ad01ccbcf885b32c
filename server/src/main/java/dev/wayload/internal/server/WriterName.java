package dev.wayload.internal.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;

/// Names a writing command so that another on the same machine can tell at once whether it has died.
final class WriterName {
    /// Where process numbers mean what they mean here. Where Linux does not say, only this process is known.
    private static final String PLACE = place();

    private static final String PROCESS = Long.toString(ProcessHandle.current().pid());

    /// Tells this class's names from those of a copy in another class loader.
    private static final String OWN_PREFIX = PLACE + " " + PROCESS + " "
            + Long.toHexString(ThreadLocalRandom.current().nextLong()) + "-";

    private static final AtomicLong COUNT = new AtomicLong();
    private static final Set<String> AT_WORK = ConcurrentHashMap.newKeySet();

    private WriterName() {}

    private static String place() {
        try {
            String boot = Files.readString(Path.of("/proc/sys/kernel/random/boot_id"));
            Path namespace = Files.readSymbolicLink(Path.of("/proc/self/ns/pid"));
            // Where other users' processes are hidden, a living one would pass for dead.
            return UUID.nameUUIDFromBytes((boot + namespace + System.getProperty("user.name")).getBytes(UTF_8))
                    .toString();
        } catch (IOException _) {
            return UUID.randomUUID().toString();
        }
    }

    static String next() {
        String name = OWN_PREFIX + COUNT.incrementAndGet();
        AT_WORK.add(name);
        return name;
    }

    /// The command is over, though its process may live on.
    static void retire(String name) {
        AT_WORK.remove(name);
    }

    /// False if it cannot be told.
    static boolean isDead(String name) {
        if (name.startsWith(OWN_PREFIX)) return !AT_WORK.contains(name);
        String[] parts = name.split(" ", -1);
        return parts[0].equals(PLACE)
                && ProcessHandle.of(Long.parseLong(parts[1])).isEmpty();
    }
}
