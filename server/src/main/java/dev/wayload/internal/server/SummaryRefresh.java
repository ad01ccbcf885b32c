package dev.wayload.internal.server;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.wayload.WayloadException;
import dev.wayload.internal.format.Rejects;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.Summary;
import dev.wayload.internal.store.RecipeHistory;
import dev.wayload.internal.store.RunOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/// The last work of a writing command: it brings each stale summary up to date, in an upload of its own, whichever
/// recipe it belongs to and whichever command has left it so. Doing that once, and not in each commit, keeps the work
/// in proportion to the inputs.
///
/// It takes numbers as inputs do, so no input may get one afterwards.
record SummaryRefresh(
        Server server, ServerWriter writer, Shares shares, ServerRegisters registers, RunOptions options) {
    void run() throws IOException {
        RecipeHistory history = writer.state().history();
        Map<String, List<StalePartition>> bySummary = StalePartition.findAll(writer.state(), history).stream()
                .collect(groupingBy(StalePartition::summary, TreeMap::new, toList()));
        for (Map.Entry<String, List<StalePartition>> stale : bySummary.entrySet())
            refresh(stale.getKey(), stale.getValue(), history);
        forgetUnusedShares();
    }

    private void refresh(String name, List<StalePartition> partitions, RecipeHistory history) throws IOException {
        Map<Integer, StalePartition> filled = new TreeMap<>();
        List<Edition> replaced = new ArrayList<>();
        for (StalePartition stale : partitions) {
            if (!stale.inputs().isEmpty()) filled.put(writer.state().lastInput + 1 + filled.size(), stale);
            if (stale.shown() != null) replaced.add(stale.shown());
        }
        Entry entry = new Entry();
        for (Edition edition : replaced) entry.removed.add(edition.number());
        // A server may put the rows that it refuses into `rejects`, from where they must be discarded too.
        List<String> tables = List.of(name, Rejects.SCHEMA.name());
        if (filled.isEmpty()) {
            entry.uploads.add(Upload.begun(writer.nextNumber(), tables, Map.of())
                    .commitEditions(entry.removed, server.planRemoval(List.of(), List.of())));
        } else {
            Recipe owner = requireNonNull(history.owners().get(name));
            send(owner, requireNonNull(owner.summary(name)), filled, tables, entry);
        }
        writer.commit(entry);
        for (Edition edition : replaced)
            for (Blobs.Blob total : edition.total()) shares.blobs().erase(total);
    }

    private void send(
            Recipe owner, Summary summary, Map<Integer, StalePartition> filled, List<String> tables, Entry entry)
            throws IOException {
        // The owner need not be the recipe of this command, which has no business with its other tables.
        Recipe alone = Recipe.bare(owner.name(), List.of(), List.of(summary));
        Intake intake = server.prepare(alone, options, _ -> true, shares.local().folder());
        Upload upload = writer.begin(tables, Upload.ofEditions(filled.keySet()));
        Intake.Sender sender = intake.begin(upload);
        try (EditionWriter editions = new EditionWriter(shares, registers, options)) {
            entry.editions.addAll(editions.send(summary, filled, intake, sender));
            Intake.Sealed sealed = sender.seal(List.of(), List.of());
            if (!sealed.refused().isEmpty()) {
                throw new WayloadException("Cannot update " + summary.name() + ". " + sealed.note()
                        + " Mend the cause, and run the same command again.");
            }
            entry.uploads.add(upload.commitEditions(entry.removed, sealed.plan()));
        }
    }

    /// They are erased first, so that the next command does it again after a kill.
    private void forgetUnusedShares() throws IOException {
        Entry entry = new Entry();
        for (StoredShare share : writer.state().shares.values()) {
            if (!writer.state().current(share.inputs()).isEmpty()) continue;
            shares.blobs().erase(share.file());
            entry.forgotten.add(share.file().key());
        }
        if (!entry.forgotten.isEmpty()) writer.commit(entry);
    }
}
