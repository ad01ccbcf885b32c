package dev.wayload.internal.server;

import java.io.IOException;
import java.util.List;

/// Follows a journal, and appends to it unless another command has got there first.
final class JournalReader {
    /// Each entry whose number is a multiple of this repeats all before it, so that reading can start there.
    static final int CHECKPOINT_ENTRIES = 1000;

    private final Journal journal;
    private State state = new State();
    private long number;

    JournalReader(Journal journal) {
        this.journal = journal;
    }

    State state() {
        return state;
    }

    /// That of the last entry read; 0 if there is none.
    long number() {
        return number;
    }

    State catchUp() throws IOException {
        long last = journal.last();
        if (last <= number) return state;
        number = Math.max(number, last / CHECKPOINT_ENTRIES * CHECKPOINT_ENTRIES - 1);
        for (String entry : journal.read(number + 1)) apply(entry);
        if (number < last) throw new IOException("its ledger lacks entry " + (number + 1));
        return state;
    }

    /// Whether `entry` has become the next one.
    boolean tryAppend(Entry entry) throws IOException {
        long next = number + 1;
        String json = Entry.JSON.writeValueAsString(next % CHECKPOINT_ENTRIES == 0 ? state.checkpoint(entry) : entry);
        journal.offer(next, json);
        List<String> found = journal.read(next);
        if (found.isEmpty()) throw new IOException("its ledger does not show an entry that it has just taken");
        for (String stored : found) apply(stored);
        return found.getFirst().equals(json);
    }

    private void apply(String json) throws IOException {
        Entry entry = Entry.parse(json);
        if (++number % CHECKPOINT_ENTRIES == 0) state = new State();
        state.apply(entry);
    }
}
