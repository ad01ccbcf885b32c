package dev.wayload.internal.server;

import static dev.wayload.internal.server.Entries.TABLES;
import static dev.wayload.internal.server.Entries.committing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import dev.wayload.WayloadException;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class ServerWriterTest {
    private final RecordingServer server = new RecordingServer();

    private ServerWriter openWithoutWaiting() throws IOException {
        return ServerWriter.open(server, new JournalReader(server.journal), () -> fail("The lock is not free."));
    }

    private State stored() throws IOException {
        return new JournalReader(server.journal).catchUp();
    }

    private static Upload begin(ServerWriter writer, int id) throws IOException {
        return writer.begin(TABLES, Map.of(id, id + ".json"));
    }

    private void appendAs(String writer, Entry entry) throws IOException {
        JournalReader journal = new JournalReader(server.journal);
        journal.catchUp();
        entry.writer = writer;
        assertThat(journal.tryAppend(entry)).isTrue();
    }

    @Test
    void closingDiscardsWhatIsNotCommittedAndFreesTheLock() throws IOException {
        try (ServerWriter writer = openWithoutWaiting()) {
            Upload first = begin(writer, 1);
            begin(writer, 2);
            writer.commit(committing(first));
        }
        assertThat(server.calls).containsExactly("complete [1.json]", "discard [2.json]", "restore");
        assertThat(stored().inputs).containsOnlyKeys(1);
        assertThat(stored().lastInput).isEqualTo(2);
        assertThat(stored().uploads).isEmpty();
        assertThat(stored().holder).isEmpty();
    }

    @Test
    void theUploadsOfADeadProcessAreEndedAtOnce() throws Exception {
        Process ended = new ProcessBuilder("true").start();
        ended.waitFor();
        String dead = WriterName.next().replace(" " + ProcessHandle.current().pid() + " ", " " + ended.pid() + " ");
        appendAs(dead, committing(Upload.begun(1, TABLES, Map.of(1, "1.json"))));
        appendAs(dead, Entry.of(Upload.begun(2, TABLES, Map.of(2, "2.json"))));

        openWithoutWaiting().close();
        assertThat(server.calls).containsExactly("resume [1.json]", "discard [2.json]", "restore");
        assertThat(stored().unfinished()).isEmpty();
    }

    @Test
    void aProcessElsewhereIsNeverTakenForDead() {
        assertThat(WriterName.isDead("elsewhere " + Integer.MAX_VALUE + " f00")).isFalse();
    }

    @Test
    void aSecondWriterWaitsForTheFirst() throws Exception {
        CountDownLatch waiting = new CountDownLatch(1);
        try (ExecutorService thread = Executors.newSingleThreadExecutor()) {
            Future<ServerWriter> second;
            try (ServerWriter first = openWithoutWaiting()) {
                Upload upload = begin(first, 1);
                second = thread.submit(() -> {
                    try {
                        return ServerWriter.open(server, new JournalReader(server.journal), waiting::countDown);
                    } finally {
                        waiting.countDown();
                    }
                });
                waiting.await();
                first.commit(committing(upload));
            }
            try (ServerWriter next = second.get()) {
                assertThat(next.state().inputs).containsOnlyKeys(1);
            }
        }
        assertThat(server.calls).containsExactly("complete [1.json]", "restore", "restore");
    }

    @Test
    void aWriterThatLostTheLockCommitsAndChangesNothing() throws IOException {
        try (ServerWriter stale = openWithoutWaiting()) {
            Upload upload = begin(stale, 1);
            appendAs("elsewhere 1 f00", new Entry());
            assertThatThrownBy(() -> stale.commit(committing(upload)))
                    .isInstanceOf(WayloadException.class)
                    .hasMessageContaining("Another command has taken over");
            assertThatThrownBy(() -> stale.commit(committing(upload)))
                    .as("once it has read the other's entry")
                    .isInstanceOf(WayloadException.class);
        }
        assertThat(server.calls).isEmpty();
        assertThat(stored().inputs).isEmpty();
        assertThat(stored().holder).isEqualTo("elsewhere 1 f00");
    }

    @Test
    void aCommitOfUnknownOutcomeIsLeftToTheNextWriter() throws IOException {
        try (ServerWriter writer = openWithoutWaiting()) {
            Upload upload = begin(writer, 1);
            server.journal.losesNextReply = true;
            assertThatThrownBy(() -> writer.commit(committing(upload))).isInstanceOf(IOException.class);
        }
        assertThat(server.calls).isEmpty();

        openWithoutWaiting().close();
        assertThat(server.calls).containsExactly("resume [1.json]", "restore");
    }

    @Test
    void aCommitThatCannotBeCompletedStaysUnfinishedUntilItCan() throws IOException {
        server.failsToComplete = true;
        ServerWriter writer = openWithoutWaiting();
        assertThatThrownBy(() -> writer.commit(committing(begin(writer, 1)))).hasMessage("it is busy");
        assertThatThrownBy(writer::close).hasMessage("it is busy");
        assertThatThrownBy(this::openWithoutWaiting).hasMessage("it is busy");
        assertThat(stored().unfinished()).containsOnlyKeys(1);

        server.failsToComplete = false;
        openWithoutWaiting().close();
        assertThat(server.calls).containsOnlyOnce("resume [1.json]").doesNotContain("discard [1.json]");
        assertThat(stored().unfinished()).isEmpty();
    }
}
