package dev.wayload.internal.load;

import static java.util.Objects.requireNonNull;

import dev.wayload.Counts;
import dev.wayload.InputReport;
import dev.wayload.InputReport.Outcome;
import dev.wayload.internal.input.Input;
import dev.wayload.internal.ledger.Ledger;
import dev.wayload.internal.ledger.Recognizer;
import dev.wayload.internal.ledger.Recognizer.Verdict;
import dev.wayload.internal.store.Delivery;
import dev.wayload.internal.store.Destination;
import dev.wayload.internal.store.RunOptions;
import dev.wayload.internal.work.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// Moves inputs through reading, deciding, staging and committing. Workers read and stage several at once; this one
/// thread decides and commits, always in the inputs' order, so that any run that is cut short is the start of a whole
/// one.
final class Coordinator {
    private static final long TICK_MILLIS = 100;

    private record Staging(Bundle bundle, Delivery delivery, Workers.Task<Delivery> written, Closeable keys) {}

    private final RunContext run;
    private final RunOptions options;
    private final Destination target;
    private final KeyedTables keyed;
    private final Tally tally;
    private final Recognizer recognizer;
    private final Deque<Workers.Task<DecodedInput>> reading = new ArrayDeque<>();
    private final Deque<Staging> staging = new ArrayDeque<>();
    private final Set<Integer> uncommitted = new HashSet<>();
    private Bundle bundle;

    Coordinator(RunContext run, RunOptions options, Destination target, KeyedTables keyed, Tally tally) {
        this.keyed = keyed;
        this.run = run;
        this.options = options;
        this.target = target;
        this.tally = tally;
        bundle = new Bundle(run.recipe);
        recognizer = new Recognizer(target.ledger(), run.recipe, options.reload(), options.doubt(), id -> {
            if (uncommitted.contains(id)) commitAll();
            return target.memberNames(id);
        });
    }

    void load(List<Input> inputs) throws IOException {
        Deque<Input> waiting = new ArrayDeque<>();
        Set<String> named = new HashSet<>();
        for (Input input : inputs) named.add(input.location());
        for (Input input : inputs) {
            Verdict skipped = recognizer.skip(input, named);
            if (skipped == null) waiting.add(input);
            else tally.report(new InputReport(input.location(), skipped.outcome(), Map.of(), skipped.note()));
        }
        tally.expect(waiting, run);
        if (!waiting.isEmpty()) keyed.open();
        while (!waiting.isEmpty() || !reading.isEmpty()) {
            while (!waiting.isEmpty() && mayReadAnother()) {
                reading.add(run.workers.startJob(new InputLoader(run, waiting.removeFirst())::load));
            }
            if (!reading.isEmpty() && reading.getFirst().isDone())
                decide(reading.removeFirst().await());
            else commitOrWait();
            tally.tick();
        }
        commitAll();
        keyed.keep();
    }

    private boolean mayReadAnother() {
        return reading.size() + stagingLanes() < run.memory.lanes() && (keyed.isEmpty() || reading.isEmpty());
    }

    /// The next to commit gives up its lane early, so that the cores do not wait for the disk.
    private int stagingLanes() {
        Staging next = staging.peekFirst();
        return staging.size() - (next != null && next.written.isDone() && !next.delivery.keepsLane() ? 1 : 0);
    }

    private void decide(DecodedInput decoded) throws IOException {
        Verdict verdict = verdict(decoded);
        keyed.settle(decoded, verdict);
        boolean loads = verdict.inputId() != 0;
        boolean small = target.takesBundles() && Bundle.isSmall(decoded, run.memory);
        tally.note(decoded, loads);
        bundle.changes.addAll(verdict.changes());
        bundle.reports.add(new InputReport(
                decoded.input.location(), verdict.outcome(), loads ? decoded.counts : Map.of(), verdict.note()));
        if (!loads) decoded.close();
        else if (small) bundle.addSmall(decoded, verdict.inputId());
        else bundle.addLarge(decoded, verdict.inputId());
        if (loads) uncommitted.add(verdict.inputId());
        if (!small || bundle.bytes() >= run.memory.bundleBytes()) closeBundle();
        keyed.tidy();
    }

    private Verdict verdict(DecodedInput decoded) throws IOException {
        if (decoded.contents == null) return Verdict.only(Outcome.FAILED, requireNonNull(decoded.damage));
        Counts all = Counts.sum(decoded.counts.values());
        boolean known = !options.reload() && target.ledger().withFingerprint(decoded.contents.fingerprint()) != null;
        if (!known && options.rejectsTooMany(all)) {
            return Verdict.only(
                    Outcome.FAILED,
                    all.rejected() + " of its " + all.read() + " records would be rejected. The first: "
                            + decoded.firstReject
                            + " Mend the recipe or the input, or load the rest with --max-rejected 100.");
        }
        return recognizer.decide(decoded.input, decoded.contents, decoded.counts);
    }

    private void closeBundle() throws IOException {
        Bundle closed = bundle;
        Closeable keys = keyed.displace(closed);
        Delivery delivery = target.begin(closed.changes);
        staging.add(new Staging(
                closed,
                delivery,
                run.workers.startJob(() -> closed.stage(delivery, target.runRows(), run.workers)),
                keys));
        bundle = new Bundle(run.recipe);
    }

    private void commitAll() throws IOException {
        closeBundle();
        while (!staging.isEmpty()) {
            commitOrWait();
            tally.tick();
        }
    }

    private void commitOrWait() throws IOException {
        if (staging.isEmpty() || !staging.getFirst().written.isDone()) {
            run.workers.awaitAnyJob(TICK_MILLIS);
            return;
        }
        Staging next = staging.removeFirst();
        Delivery.Receipt receipt = next.written.await().commit(run.workers);
        next.keys.close();
        for (Ledger.Change change : next.bundle.changes) {
            if (change instanceof Ledger.Added added)
                uncommitted.remove(added.entry().id());
        }
        tally.report(next.bundle, receipt);
    }
}
