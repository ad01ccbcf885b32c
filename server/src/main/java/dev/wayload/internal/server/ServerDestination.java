package dev.wayload.internal.server;

import static java.util.Objects.requireNonNull;

import dev.wayload.Counts;
import dev.wayload.WayloadException;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.ledger.Ledger;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.Summary;
import dev.wayload.internal.step.Rows;
import dev.wayload.internal.store.Delivery;
import dev.wayload.internal.store.Destination;
import dev.wayload.internal.store.RecipeHistory;
import dev.wayload.internal.store.Register;
import dev.wayload.internal.store.RunOptions;
import dev.wayload.internal.work.TemporaryFolder;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Writes one recipe's tables into a server.
final class ServerDestination implements Destination {
    private final Server server;
    private final ServerWriter writer;
    private final Recipe recipe;
    private final RunOptions options;
    private final TemporaryFolder scratch;
    private final Members members;
    private final Shares shares;
    private final ServerRegisters registers;
    private final RecipeHistory history;
    private final RecipeHistory.Fit fit;
    private final Ledger ledger;
    private @Nullable Intake intake;
    private boolean committed;

    ServerDestination(Server server, ServerWriter writer, Recipe recipe, RunOptions options, TemporaryFolder scratch) {
        this.server = server;
        this.writer = writer;
        this.recipe = recipe;
        this.options = options;
        this.scratch = scratch;
        members = new Members(server.journal());
        shares = new Shares(server.journal(), scratch.path());
        registers = new ServerRegisters(writer, shares.blobs());
        history = writer.state().history();
        fit = history.fit(recipe);
        List<StoredInput> inputs = writer.state().inputs.values().stream()
                .filter(input -> history.recipe(input.recipeVersion()).name().equals(recipe.name()))
                .toList();
        List<Ledger.Entry> entries = inputs.stream()
                .map(input -> new Ledger.Entry(
                        input.id(),
                        input.name(),
                        input.fingerprint(),
                        fit.outdated().contains(input.recipeVersion())))
                .toList();
        ledger = new Ledger(
                entries,
                writer.state().sightings(recipe.name()::equals),
                writer.state().lastInput,
                false,
                () -> members.anchors(inputs));
    }

    @Override
    public void prepare() throws IOException {
        intake = server.prepare(recipe, options, history::knows, scratch.path());
    }

    @Override
    public Ledger ledger() {
        return ledger;
    }

    @Override
    public @Nullable String conflict() {
        return fit.conflict();
    }

    @Override
    public RecipeHistory history() {
        return history;
    }

    @Override
    public byte[] memberNames(int inputId) throws IOException {
        return members.names(requireNonNull(writer.state().inputs.get(inputId)));
    }

    @Override
    public Register register(String table) throws IOException {
        return registers.of(table);
    }

    @Override
    public Path scratch() {
        return scratch.path();
    }

    @Override
    public @Nullable Path keyFolder(String table) {
        Path cache = server.keyCache();
        return cache == null ? null : cache.resolve(table);
    }

    @Override
    public Map<Integer, String> inputStamps(String table) {
        Map<Integer, String> stamps = new HashMap<>();
        writer.state()
                .inputs
                .forEach((id, input) ->
                        stamps.put(id, input.loadedAt() + " " + input.counts().get(table)));
        return stamps;
    }

    @Override
    public Map<String, Range> limits(String table) {
        return requireNonNull(intake).limits(table);
    }

    @Override
    public boolean takesBundles() {
        return requireNonNull(intake).takesBundles();
    }

    @Override
    public int runRows() {
        return requireNonNull(intake).runRows();
    }

    @Override
    public Delivery begin(List<Ledger.Change> changes) throws IOException {
        return new Commit(changes);
    }

    @Override
    public void finish() throws IOException {
        new SummaryRefresh(server, writer, shares, registers, options).run();
        requireNonNull(intake).finish();
    }

    @Override
    public void close() throws IOException {
        try (scratch) {
            writer.close();
        }
    }

    private final class Commit implements Delivery {
        private final List<Ledger.Change> changes;
        private final List<Ledger.Added> added = new ArrayList<>();
        private final Entry entry = new Entry();
        private final Withdrawals withdrawals = new Withdrawals(recipe.tablesWithoutKey());
        private final List<String> tables = ServerStore.tables(Stream.concat(
                history.recipes().values().stream()
                        .filter(earlier -> earlier.name().equals(recipe.name())),
                Stream.of(recipe)));

        /// Both are null if there are no rows to send.
        private @Nullable Upload upload;

        private Intake.@Nullable Sender sender;

        Commit(List<Ledger.Change> changes) throws IOException {
            this.changes = changes;
            Map<Integer, String> names = new TreeMap<>();
            for (Ledger.Change change : changes) {
                switch (change) {
                    case Ledger.Added input -> added.add(input);
                    case Ledger.Removed input -> withdrawals.removed.add(input.inputId());
                    case Ledger.Retired input -> withdrawals.retired.add(input.inputId());
                    case Ledger.Superseded superseded -> withdrawals.displaced.add(superseded.rows());
                    case Ledger.Seen seen -> entry.sightings.add(new Entry.Seen(recipe.name(), seen.sighting()));
                }
            }
            for (Ledger.Added input : added)
                names.put(input.entry().id(), input.entry().name());
            if (names.isEmpty()) return;
            registers.save();
            upload = writer.begin(tables, names);
            sender = requireNonNull(intake).begin(upload);
        }

        @Override
        public void write(TableSchema table, Rows rows, Workers workers) throws IOException {
            for (Summary summary : recipe.summaries())
                if (summary.shares().name().equals(table.name())) entry.shares.addAll(shares.store(summary, rows));
            if (!Summary.isShares(table.name())) requireNonNull(sender).write(table, rows, workers);
        }

        @Override
        public Receipt commit(Workers workers) throws IOException {
            if (fit.commitsNothing(changes, committed)) return Receipt.PLAIN;
            if (!fit.stored() && !committed) {
                entry.recipes.add(
                        new Entry.StoredRecipe(fit.version(), recipe.name(), recipe.text(), recipe.settings()));
            }
            Receipt receipt = Receipt.PLAIN;
            if (upload != null) receipt = seal(upload, requireNonNull(sender));
            else if (!withdrawals.leaving().isEmpty()) withdrawals.addAlone(server, writer, tables, entry);
            writer.commit(entry);
            committed = true;
            return receipt;
        }

        private Receipt seal(Upload sent, Intake.Sender by) throws IOException {
            State state = writer.state();
            Intake.Sealed sealed = by.seal(state.inputs(withdrawals.leaving()), state.inputsBut(withdrawals.leaving()));
            Map<String, Map<String, Counts>> countsByInput = new HashMap<>();
            for (Ledger.Added input : added) {
                Ledger.Entry known = input.entry();
                Map<String, Counts> counts = withRefused(input, sealed);
                countsByInput.put(known.name(), counts);
                entry.inputs.add(new StoredInput(
                        known.id(),
                        known.name(),
                        known.fingerprint(),
                        fit.version(),
                        Instant.now().getEpochSecond(),
                        sent.number(),
                        counts,
                        sealed.placement()));
            }
            members.store(sent.number(), added);
            // The receipt tells what the run has loaded, so rows that the commit itself displaces still count in it.
            withdrawals.addTo(sent, sealed.plan(), by, state, entry);
            return new Receipt(
                    countsByInput, sealed.adjustments(), sealed.refused().isEmpty() ? sealed.note() : "");
        }

        private Map<String, Counts> withRefused(Ledger.Added input, Intake.Sealed sealed) {
            Map<String, Counts> counts = new LinkedHashMap<>(input.counts());
            sealed.refused()
                    .getOrDefault(input.entry().id(), Map.of())
                    .forEach((table, rows) -> counts.merge(table, new Counts(-rows, 0, 0, rows), Counts::plus));
            Counts all = Counts.sum(counts.values());
            if (!options.rejectsTooMany(all)) return counts;
            throw new WayloadException(
                    "The server refuses so many rows of " + input.entry().name() + " that " + all.rejected()
                            + " of its " + all.read() + " records would be rejected. The first: " + sealed.note()
                            + " Mend the cause, or load the rest with --max-rejected 100.");
        }
    }
}
