package dev.wayload.internal.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.WayloadException;
import dev.wayload.internal.work.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/// The one command that may change a server's target at a time. It first ends the uploads that another has left.
///
/// The lock belongs to whoever wrote the journal's last entry. Its holder shows a pulse, and loses the lock when that
/// stops. Should it wake up after that, its next entry finds its number taken, so it commits nothing.
final class ServerWriter implements Closeable {
    private static final String PULSE = "pulse";
    private static final Duration PULSE_INTERVAL = Duration.ofSeconds(5);
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Duration POLL_INTERVAL = Duration.ofMillis(250);

    private final Server server;
    private final JournalReader journal;
    private final String name = WriterName.next();
    private final Thread pulse =
            Thread.ofPlatform().daemon().name("wayload-pulse").unstarted(this::showPulse);

    /// Whether an entry may be in the journal that this command has not seen.
    private boolean inDoubt;

    private ServerWriter(Server server, JournalReader journal) {
        this.server = server;
        this.journal = journal;
    }

    static ServerWriter open(Server server, JournalReader journal, Runnable onWait) throws IOException {
        if (journal.number() == 0) server.journal().create();
        ServerWriter writer = new ServerWriter(server, journal);
        try {
            writer.lock(onWait);
            writer.pulse.start();
            writer.endUploads();
            return writer;
        } catch (IOException | RuntimeException e) {
            writer.fallSilent();
            throw e;
        }
    }

    private void lock(Runnable onWait) throws IOException {
        String lastSign = "";
        long lastSignNanos = 0;
        while (true) {
            String holder = journal.catchUp().holder;
            if (!holder.isEmpty() && !WriterName.isDead(holder)) {
                if (lastSign.isEmpty()) onWait.run();
                String sign = journal.number()
                        + Arrays.toString(server.journal().get(List.of(PULSE)).get(PULSE));
                if (!sign.equals(lastSign)) lastSignNanos = System.nanoTime();
                lastSign = sign;
                if (System.nanoTime() - lastSignNanos < PATIENCE.toNanos()) {
                    Workers.interruptibly(() -> Thread.sleep(POLL_INTERVAL));
                    continue;
                }
            }
            if (tryAppend(new Entry())) return;
        }
    }

    private void showPulse() {
        try {
            while (true) {
                Thread.sleep(PULSE_INTERVAL);
                beat();
            }
        } catch (InterruptedException _) {
            // The command is over.
        }
    }

    private void beat() {
        try {
            server.journal().put(PULSE, (name + System.nanoTime()).getBytes(UTF_8));
        } catch (IOException | WayloadException _) {
            // The load meets the same failure, and reports it.
        }
    }

    State state() {
        return journal.state();
    }

    /// The number that the next entry will have.
    long nextNumber() {
        return journal.number() + 1;
    }

    /// Notes that rows of these inputs are about to be sent.
    Upload begin(List<String> tables, Map<Integer, String> inputs) throws IOException {
        Upload upload = Upload.begun(nextNumber(), tables, inputs);
        Entry entry = Entry.of(upload);
        entry.lastInput = Collections.max(inputs.keySet());
        append(entry);
        return upload;
    }

    /// Commits `entry`, and completes the upload that it holds, if any.
    void commit(Entry entry) throws IOException {
        append(entry);
        for (Upload upload : entry.uploads) {
            server.complete(upload, false);
            end(upload);
        }
    }

    /// Committed ones come first in any case, since uploads commit in their order.
    private void endUploads() throws IOException {
        for (Upload upload : List.copyOf(state().uploads.values())) {
            if (upload.committed()) server.complete(upload, true);
            else server.discard(upload);
            end(upload);
        }
    }

    private void end(Upload upload) throws IOException {
        Entry entry = new Entry();
        entry.ended.add(upload.number());
        append(entry);
        for (PartialRemoval.Superseded rows : upload.partial().superseded())
            for (Blobs.Blob note : rows.notes()) new Blobs(server.journal()).erase(note);
    }

    private void append(Entry entry) throws IOException {
        inDoubt = true;
        if (!state().holder.equals(name) || !tryAppend(entry)) {
            throw new WayloadException(
                    "Another command has taken over the target, since this one showed no sign of life for "
                            + PATIENCE.toSeconds() + " seconds. What was committed stays; run the same command again.");
        }
        inDoubt = false;
    }

    private boolean tryAppend(Entry entry) throws IOException {
        entry.writer = name;
        return journal.tryAppend(entry) && (entry.releases || state().holder.equals(name));
    }

    /// Leaves everything to the next writer if it cannot be sure of the journal.
    @Override
    public void close() throws IOException {
        boolean interrupted = Thread.interrupted();
        try {
            if (inDoubt || !journal.catchUp().holder.equals(name)) return;
            try {
                endUploads();
            } finally {
                if (!inDoubt) release();
            }
        } finally {
            fallSilent();
            if (interrupted) Thread.currentThread().interrupt();
        }
    }

    /// A lock that it could not release passes to the next writer as a dead one's does.
    private void fallSilent() {
        pulse.interrupt();
        WriterName.retire(name);
    }

    private void release() throws IOException {
        server.restore();
        Entry entry = new Entry();
        entry.releases = true;
        append(entry);
    }
}
