package dev.wayload.internal.server;

import static java.util.Objects.requireNonNull;

import dev.wayload.Load;
import dev.wayload.LoadListener;
import dev.wayload.TargetStatus;
import dev.wayload.UsageException;
import dev.wayload.Verification;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.format.Rejects;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.sql.RowReader;
import dev.wayload.internal.store.Destination;
import dev.wayload.internal.store.InputChecks;
import dev.wayload.internal.store.RecipeHistory;
import dev.wayload.internal.store.RunOptions;
import dev.wayload.internal.store.Store;
import dev.wayload.internal.work.MemoryPlan;
import dev.wayload.internal.work.TemporaryFolder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/// A server, as a target.
public final class ServerStore implements Store {
    private static final int MAX_CHECKS = 3;

    private final Address address;
    private final Server server;
    private final JournalReader journal;

    public ServerStore(Address address, Server server) {
        this.address = address;
        this.server = server;
        journal = new JournalReader(server.journal());
    }

    @Override
    public String name() {
        return address.toString();
    }

    @Override
    public Map<String, String> rememberedSettings(String recipe) throws IOException {
        return journal.catchUp().settings(recipe);
    }

    @Override
    public List<String> definitions(Recipe recipe) {
        return server.definitions(recipe);
    }

    @Override
    public Destination open(Recipe recipe, RunOptions options) throws IOException {
        ServerWriter writer = ServerWriter.open(server, journal, options.listener()::waiting);
        TemporaryFolder scratch = null;
        try {
            scratch = new TemporaryFolder();
            return new ServerDestination(server, writer, recipe, options, scratch);
        } catch (IOException | RuntimeException e) {
            try (writer) {
                if (scratch != null) scratch.close();
            }
            throw e;
        }
    }

    private State existing() throws IOException {
        journal.catchUp();
        if (journal.number() > 0) return journal.state();
        throw new UsageException("Nothing has been loaded into " + address + ". 'wayload run' does that.");
    }

    @Override
    public RecipeHistory history() throws IOException {
        return existing().history();
    }

    @Override
    public void scan(TableSchema columns, Set<Integer> inputs, RowReader.Sink sink) throws IOException {
        if (inputs.isEmpty()) return;
        // A run's recipe may not be stored yet, but its key is that of all inputs that are not outdated.
        State state = journal.state();
        int version = requireNonNull(state.inputs.get(inputs.iterator().next())).recipeVersion();
        KeyScan.run(
                server, requireNonNull(state.history().recipe(version).table(columns.name())), columns, inputs, sink);
    }

    @Override
    public TargetStatus status() throws IOException {
        State state = existing();
        RecipeHistory history = state.history();
        Map<String, Recipe> owners = history.owners();
        List<TargetStatus.Table> tables = new ArrayList<>();
        for (String table : tables(history.recipes().values().stream())) {
            Server.Holdings held = server.holdings(table, state.inputs.values());
            Recipe owner = owners.get(table);
            tables.add(new TargetStatus.Table(
                    table, owner == null ? "" : owner.name(), held.rows(), held.pieces(), held.bytes()));
        }
        return new TargetStatus(
                Entry.FORMAT_VERSION,
                tables,
                state.loaded(history),
                state.unfinished().values().stream().distinct().toList(),
                0,
                SummaryChecks.stale(state, history));
    }

    /// A run may be writing, so a check that it has crossed starts again.
    @Override
    public Verification verify() throws IOException {
        for (int checks = 1; ; checks++) {
            Verification result = check(existing());
            if (result.problems().isEmpty()
                    || checks == MAX_CHECKS
                    || server.journal().last() == journal.number()) return result;
        }
    }

    private Verification check(State state) throws IOException {
        RecipeHistory history = state.history();
        Map<Integer, String> unfinished = state.unfinished();
        List<TargetStatus.LoadedInput> settled = state.loaded(history).stream()
                .filter(input -> !unfinished.containsKey(input.id()))
                .toList();
        List<String> problems = new ArrayList<>();
        unfinished.values().stream()
                .distinct()
                .forEach(input -> problems.add(input + " is being written or was cut short. The next run mends that."));
        List<String> stale = SummaryChecks.stale(state, history);
        for (String summary : stale)
            problems.add("The summary " + summary
                    + " is not up to date: a command is writing or was cut short. The next run mends that.");
        Map<String, Recipe> owners = history.owners();
        // A key may have two rows during a commit, and while a changed recipe is reloaded.
        boolean keysAreSettled =
                unfinished.isEmpty() && InputChecks.outdated(settled).isEmpty();
        long rows = 0;
        for (String table : tables(history.recipes().values().stream())) {
            Server.Holdings held = server.holdings(table, state.inputs.values());
            rows += held.rows();
            problems.addAll(held.problems());
            if (held.rowsByInput() == null || stale.contains(table)) continue;
            Map<Integer, Long> counted = new HashMap<>(held.rowsByInput());
            counted.keySet().removeAll(unfinished.keySet());
            Recipe owner = owners.get(table);
            problems.addAll(
                    owner != null && owner.summary(table) != null
                            ? SummaryChecks.miscounts(table, counted, state)
                            : InputChecks.miscounts(table, counted, settled));
            TableRecipe source = owner == null ? null : owner.table(table);
            if (source == null || source.key() == null || !keysAreSettled || held.rows() == 0) continue;
            KeyScan keys = KeyScan.of(
                    source,
                    List.of(),
                    counted.keySet().stream().filter(id -> id > 0).toList());
            problems.addAll(InputChecks.repeatedKeys(table, server.repeatedKeys(keys, held.rows())));
        }
        problems.addAll(InputChecks.outdated(settled));
        return new Verification(0, rows, state.inputs.size(), problems);
    }

    @Override
    public List<TargetStatus.LoadedInput> unload(List<String> arguments, LoadListener listener) throws IOException {
        existing();
        try (ServerWriter writer = ServerWriter.open(server, journal, listener::waiting)) {
            RecipeHistory history = writer.state().history();
            List<TargetStatus.LoadedInput> named = InputChecks.named(
                    arguments,
                    writer.state().loaded(history),
                    writer.state().sightings(_ -> true),
                    writer.state().retired());
            Entry entry = new Entry();
            Withdrawals withdrawals = new Withdrawals(List.of());
            for (TargetStatus.LoadedInput input : named) withdrawals.removed.add(input.id());
            withdrawals.addAlone(server, writer, tables(history.recipes().values().stream()), entry);
            writer.commit(entry);
            refreshSummaries(writer, listener);
            return named;
        }
    }

    private void refreshSummaries(ServerWriter writer, LoadListener listener) throws IOException {
        int threads = Runtime.getRuntime().availableProcessors();
        RunOptions usual = new RunOptions(
                MemoryPlan.of(MemoryPlan.DEFAULT_BYTES, 1), threads, false, Load.Doubt.STOP, false, 0, listener);
        try (TemporaryFolder scratch = new TemporaryFolder()) {
            Shares shares = new Shares(server.journal(), scratch.path());
            new SummaryRefresh(server, writer, shares, new ServerRegisters(writer, shares.blobs()), usual).run();
        }
    }

    /// Their tables and summaries, then `rejects`.
    static List<String> tables(Stream<Recipe> recipes) {
        Stream<String> own = recipes.flatMap(recipe -> recipe.schemas().stream())
                .map(TableSchema::name)
                .distinct();
        return Stream.concat(own, Stream.of(Rejects.SCHEMA.name())).toList();
    }

    @Override
    public void close() throws IOException {
        server.close();
    }
}
