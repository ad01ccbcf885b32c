package dev.wayload.internal.server;

import static dev.wayload.internal.server.Entries.adding;
import static dev.wayload.internal.server.Entries.removing;
import static dev.wayload.internal.server.JournalReader.CHECKPOINT_ENTRIES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.internal.ledger.Ledger;
import java.io.IOException;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JournalReaderTest {
    private final MemoryJournal journal = new MemoryJournal();
    private final JournalReader writer = new JournalReader(journal);

    /// Odd entries add an input, and every fourth removes the one before it.
    private void appendUpTo(int last) throws IOException {
        for (int number = (int) writer.number() + 1; number <= last; number++) {
            Entry entry = number % 2 == 1 ? adding(number) : number % 4 == 0 ? removing(number - 1) : new Entry();
            if (number == 1) entry.recipes.add(new Entry.StoredRecipe(1, "trips", "", Map.of("zone", "UTC")));
            if (number == 2) entry.uploads.add(Upload.begun(2, Entries.TABLES, Map.of(1, "1.json")));
            if (number == 6) entry = Entries.summingUp(1);
            entry.writer = "writer " + number;
            assertThat(writer.tryAppend(entry)).isTrue();
        }
    }

    private static void assertHoldsAllUpTo(int last, State state) {
        int lastOdd = last - (last + 1) % 2;
        Integer[] ids = IntStream.rangeClosed(1, last)
                .filter(id -> id % 4 == 1 || (id == last && id % 2 == 1))
                .boxed()
                .toArray(Integer[]::new);
        assertThat(state.inputs.keySet()).containsExactly(ids);
        assertThat(state.sightings(_ -> true)).map(Ledger.Sighting::inputId).containsExactly(ids);
        assertThat(state.lastInput)
                .as("which is never given again, even if removed")
                .isEqualTo(lastOdd);
        assertThat(state.holder).isEqualTo("writer " + last);
        assertThat(state.settings("trips")).isEqualTo(Map.of("zone", "UTC"));
        assertThat(state.unfinished()).isEqualTo(Map.of(1, "1.json"));
    }

    @ParameterizedTest
    @ValueSource(ints = {999, 1000, 1001, 2000, 2003})
    void aNewReaderStartsAtTheLastCheckpoint(int last) throws IOException {
        appendUpTo(last);
        assertHoldsAllUpTo(last, writer.state());

        journal.entriesRead = 0;
        assertHoldsAllUpTo(last, new JournalReader(journal).catchUp());
        assertThat(journal.entriesRead).isEqualTo(last < CHECKPOINT_ENTRIES ? last : last % CHECKPOINT_ENTRIES + 1);
    }

    @Test
    void aReaderThatSkipsToACheckpointForgetsWhatWasRemovedMeanwhile() throws IOException {
        appendUpTo(3);
        JournalReader behind = new JournalReader(journal);
        assertHoldsAllUpTo(3, behind.catchUp());
        appendUpTo(1002);
        assertHoldsAllUpTo(1002, behind.catchUp());
    }

    @Test
    void aCheckpointKeepsRegistersSharesAndEditions() throws IOException {
        appendUpTo(1001);
        State state = new JournalReader(journal).catchUp();
        Entry kept = Entries.summingUp(1);
        assertThat(state.registered).isEqualTo(kept.registered);
        assertThat(state.shares.values()).containsExactlyElementsOf(kept.shares);
        assertThat(state.editions.values()).containsExactlyElementsOf(kept.editions);
    }

    @Test
    void aCheckpointCanReleaseTheLock() throws IOException {
        appendUpTo(999);
        Entry release = new Entry();
        release.writer = "writer 999";
        release.releases = true;
        writer.tryAppend(release);
        assertThat(new JournalReader(journal).catchUp().holder).isEmpty();
    }

    @Test
    void ofTwoOffersTheFirstCountsAndTheLoserLearnsIt() throws IOException {
        JournalReader rival = new JournalReader(journal);
        assertThat(writer.tryAppend(adding(1))).isTrue();
        assertThat(rival.tryAppend(adding(2))).isFalse();
        assertThat(rival.state().inputs).containsOnlyKeys(1);
        assertThat(rival.tryAppend(adding(2))).isTrue();
        assertThat(writer.catchUp().inputs).containsOnlyKeys(1, 2);
    }

    @Test
    void aMissingEntryIsNotPassedOver() throws IOException {
        appendUpTo(5);
        journal.entries.remove(3L);
        assertThatThrownBy(new JournalReader(journal)::catchUp).hasMessage("its ledger lacks entry 3");
    }
}
