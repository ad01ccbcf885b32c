package dev.wayload.internal.server;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.key.Displaced;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/// All that one commit takes out of a server: whole inputs, retired ones' rows, and rows that lose their keys.
final class Withdrawals {
    final List<Integer> removed = new ArrayList<>();
    final List<Integer> retired = new ArrayList<>();
    final List<Displaced> displaced = new ArrayList<>();

    private final List<String> tablesWithoutKey;

    Withdrawals(List<String> tablesWithoutKey) {
        this.tablesWithoutKey = tablesWithoutKey;
    }

    /// The inputs that keep no row in a table without a key.
    List<Integer> leaving() {
        return Stream.concat(removed.stream(), retired.stream()).toList();
    }

    /// As [#addTo], for an upload that only takes rows out. It begins with that very entry.
    void addAlone(Server server, ServerWriter writer, List<String> tables, Entry entry) throws IOException {
        State state = writer.state();
        addTo(
                Upload.begun(writer.nextNumber(), tables, Map.of()),
                server.planRemoval(state.inputs(leaving()), state.inputsBut(leaving())),
                null,
                state,
                entry);
    }

    /// Puts the committed upload into an entry that has its inputs already, and mends the counts of all that lose rows.
    ///
    /// @param sender null if the upload has no rows, and so displaces none
    void addTo(Upload upload, JsonNode plan, Intake.@Nullable Sender sender, State state, Entry entry)
            throws IOException {
        List<PartialRemoval.Superseded> superseded = new ArrayList<>();
        for (Displaced rows : displaced) {
            // The displaced rows of the upload's own inputs were never sent.
            Set<Integer> inputs = new TreeSet<>(rows.rowsByInput().keySet());
            inputs.removeAll(upload.inputs().keySet());
            removed.forEach(inputs::remove);
            if (inputs.isEmpty()) continue;
            superseded.add(new PartialRemoval.Superseded(
                    rows.table().name(),
                    requireNonNull(rows.table().key()).columns(),
                    List.copyOf(inputs),
                    requireNonNull(sender).note(rows, inputs)));
        }
        entry.removed.addAll(removed);
        mendCounts(state, entry);
        entry.uploads.add(upload.commit(state.inputs(removed), plan)
                .with(new PartialRemoval(retired, retired.isEmpty() ? List.of() : tablesWithoutKey, superseded)));
    }

    private void mendCounts(State state, Entry entry) {
        Map<Integer, StoredInput> changed = new TreeMap<>();
        for (StoredInput input : entry.inputs) changed.put(input.id(), input);
        Function<Integer, StoredInput> latest = id -> requireNonNull(changed.getOrDefault(id, state.inputs.get(id)));
        for (int id : retired) changed.put(id, latest.apply(id).retire(tablesWithoutKey));
        for (Displaced rows : displaced)
            rows.rowsByInput()
                    .forEach((id, count) ->
                            changed.put(id, latest.apply(id).lose(rows.table().name(), count)));
        removed.forEach(changed::remove);
        entry.inputs = new ArrayList<>(changed.values());
    }
}
