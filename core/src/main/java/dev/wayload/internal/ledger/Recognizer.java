package dev.wayload.internal.ledger;

import static java.util.Objects.requireNonNull;

import dev.wayload.Counts;
import dev.wayload.InputReport.Outcome;
import dev.wayload.Load;
import dev.wayload.internal.input.Input;
import dev.wayload.internal.ledger.Ledger.Change;
import dev.wayload.internal.ledger.Ledger.Entry;
import dev.wayload.internal.ledger.Ledger.Sighting;
import dev.wayload.internal.recipe.Recipe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Decides, input by input, whether a delivery is new, already loaded, or takes the place of earlier ones. Each
/// decision counts for the next, so a run that is cut short and resumed decides as an unbroken one does.
public final class Recognizer {
    /// Reads the stored [MemberList] of an input, committing that input first if need be.
    public interface MemberLists {
        byte[] read(int inputId) throws IOException;
    }

    /// What becomes of an input.
    ///
    /// @param inputId the number under which the rows are to be stored; 0 if they are not
    public record Verdict(Outcome outcome, String note, int inputId, List<Change> changes) {
        public static Verdict only(Outcome outcome, String note) {
            return new Verdict(outcome, note, 0, List.of());
        }
    }

    private final Ledger ledger;
    private final boolean hasUnit;

    /// Whether some table has a key, and whether all have. No delivery can then delete a row, so none is in doubt.
    private final boolean merges;

    private final boolean onlyMerges;
    private final boolean reload;
    private final Load.Doubt doubt;
    private final MemberLists memberLists;
    private final UnitMembers unitMembers;
    /// The inputs that this run has been given as they are, and so may not take for outdated.
    private final Set<Integer> confirmed = new HashSet<>();

    /// The inputs that this run has yet to read.
    private final Map<String, Input> undecided = new HashMap<>();

    public Recognizer(Ledger ledger, Recipe recipe, boolean reload, Load.Doubt doubt, MemberLists memberLists) {
        this.ledger = ledger;
        hasUnit = !recipe.unit().isEmpty();
        merges = recipe.hasKeys();
        onlyMerges = recipe.tablesWithoutKey().isEmpty();
        this.reload = reload;
        this.doubt = doubt;
        this.memberLists = memberLists;
        unitMembers = new UnitMembers(memberLists);
    }

    /// The verdict on an input that needs no reading, or null.
    ///
    /// @param named the locations of all the run's inputs
    public @Nullable Verdict skip(Input input, Set<String> named) {
        Sighting sighting = ledger.sightingAt(input.location());
        boolean unchanged = sighting != null && sighting.stamp() == input.stamp();
        if (sighting != null && unchanged && sighting.superseded()) {
            Entry successor = ledger.entry(sighting.inputId());
            boolean beside = ledger.sightingsOf(successor).stream()
                    .anyMatch(other -> !other.superseded() && named.contains(other.location()));
            if (reload && !beside) return null;
            return Verdict.only(
                    Outcome.UNCHANGED, successor.name() + " has replaced it; --reload of it alone brings it back.");
        }
        if (!unchanged) undecided.put(input.location(), input);
        if (sighting == null || !unchanged || reload) return null;
        confirmed.add(sighting.inputId());
        return Verdict.only(Outcome.UNCHANGED, "");
    }

    public Verdict decide(Input input, Contents contents, Map<String, Counts> counts) throws IOException {
        undecided.remove(input.location());
        Entry same = ledger.withFingerprint(contents.fingerprint());
        List<Entry> related = ledger.sharingAnchors(contents.anchors());
        Entry here = predecessorInPlace(input, related, same);
        if (here == null && contents.members() == 0)
            return Verdict.only(Outcome.NO_MATCH, "No file in it matches the recipe.");

        boolean redo = same != null && reload && !confirmed.contains(same.id());
        Set<Entry> candidates = new LinkedHashSet<>();
        if (here != null) candidates.add(here);
        if (same == null && !onlyMerges && (!hasUnit || unitMembers.mayOverlap(related, contents.memberNames())))
            candidates.addAll(related);
        candidates.remove(same);
        List<Entry> replaced = new ArrayList<>();
        if (redo) replaced.add(requireNonNull(same));
        for (Entry earlier : candidates) {
            boolean inPlace = earlier.equals(here);
            if (earlier.outdated() && !inPlace) continue; // it is redone when its own turn comes
            MemberList.Overlap overlap = MemberList.compare(memberLists.read(earlier.id()), contents.memberNames());
            if (!inPlace && overlap.shared() == 0) continue;
            if (wouldDeleteKeys(input, earlier, same) && doubt != Load.Doubt.REPLACE) {
                return Verdict.only(
                        Outcome.FAILED,
                        "It has changed since it was loaded under the earlier recipe, so keys that it no longer has"
                                + " would be lost. Add --replace to load it all the same.");
            }
            String question = earlier.outdated() || onlyMerges ? null : question(input, earlier, inPlace, overlap);
            if (question != null && doubt == Load.Doubt.STOP) {
                return Verdict.only(
                        Outcome.FAILED,
                        question + " Add --replace to load it in place of that, or --append to keep both.");
            }
            if (question == null || doubt == Load.Doubt.REPLACE) replaced.add(earlier);
        }
        if (same != null && !redo) return repeat(input, same, replaced);
        Verdict verdict = load(input, contents, counts, replaced, here, same);
        unitMembers.loaded(verdict.inputId(), contents.memberNames(), replaced.isEmpty() && !related.isEmpty());
        return verdict;
    }

    /// The input that this location held before, unless that lives on elsewhere or was of another unit.
    private @Nullable Entry predecessorInPlace(Input input, List<Entry> related, @Nullable Entry same) {
        Sighting seen = ledger.sightingAt(input.location());
        Sighting sighting = seen != null || hasUnit ? seen : sightingBeforePacking(input);
        if (sighting == null || sighting.superseded()) return null;
        Entry entry = ledger.entry(sighting.inputId());
        if (entry.outdated() || entry.equals(same)) return entry;
        if (hasUnit) return related.contains(entry) ? entry : null;
        for (Sighting other : ledger.sightingsOf(entry)) {
            boolean elsewhere = !other.superseded() && !other.location().equals(input.location());
            if (elsewhere && Input.isUnchanged(other.location(), other.stamp())) return null;
        }
        // A rotated archive may come later in the run than the one that took its name.
        boolean moved = input.isArchive()
                && undecided.values().stream()
                        .anyMatch(other -> other.looksMovedFrom(sighting.location(), sighting.stamp()));
        return moved ? null : entry;
    }

    /// A log grows, and is then compressed under its own name.
    private @Nullable Sighting sightingBeforePacking(Input input) {
        for (String location : input.otherPackings()) {
            Sighting sighting = ledger.sightingAt(location);
            if (sighting != null && !Files.exists(Path.of(location))) return sighting;
        }
        return null;
    }

    /// The rows of an outdated input cannot stay to be merged with. A new recipe alone can alter a fingerprint, so the
    /// file must also have been touched.
    private boolean wouldDeleteKeys(Input input, Entry earlier, @Nullable Entry same) {
        if (!merges || !earlier.outdated() || earlier.equals(same)) return false;
        Sighting before = ledger.sightingAt(input.location());
        return before == null || before.stamp() != input.stamp();
    }

    /// What stands against replacing `earlier`, or null if nothing does.
    private @Nullable String question(Input input, Entry earlier, boolean inPlace, MemberList.Overlap overlap) {
        // A single file has no members to lack, whatever it was called when it was loaded.
        if (inPlace && !hasUnit && !input.isArchive()) return null;
        String subject = inPlace ? "its earlier delivery" : earlier.name();
        if (!hasUnit && !inPlace) return "It holds some of the very same files as " + subject + ", which is loaded.";
        if (overlap.missing() > 0) {
            return "It lacks " + overlap.missing() + " of the files that " + subject + " had, such as "
                    + overlap.firstMissing() + ".";
        }
        Sighting before = ledger.sightingAt(input.location());
        if (!reload && before != null && before.superseded() && before.inputId() == earlier.id())
            return subject + " has replaced what was here before.";
        if (inPlace || !confirmed.contains(earlier.id())) return null;
        return "It is another version of " + subject + ", which is also among the inputs.";
    }

    private Verdict repeat(Input input, Entry same, List<Entry> replaced) throws IOException {
        List<Change> changes = new ArrayList<>();
        for (Entry earlier : replaced) changes.add(parting(earlier, same));
        String note = same.name().equals(input.location()) ? "" : "It has the same contents as " + same.name() + ".";
        if (!replaced.isEmpty() && !onlyMerges) note = (note + " The rows of what it held before are removed.").strip();
        return conclude(input, same.id(), new Verdict(Outcome.ALREADY_LOADED, note, 0, changes));
    }

    private Verdict load(
            Input input,
            Contents contents,
            Map<String, Counts> counts,
            List<Entry> replaced,
            @Nullable Entry here,
            @Nullable Entry same)
            throws IOException {
        int id = ledger.idFor(replaced);
        List<Change> changes = new ArrayList<>();
        List<Change> sightings = new ArrayList<>();
        List<String> others = new ArrayList<>();
        for (Entry earlier : replaced) {
            changes.add(parting(earlier, same));
            if (!earlier.name().equals(input.location())) others.add(earlier.name());
            boolean overwritten = earlier.equals(here) && !earlier.equals(same) && !hasUnit;
            // Remembering the losers keeps the next run over the same folder from swapping back.
            for (Sighting old : ledger.sightingsOf(earlier)) {
                if (overwritten && !old.superseded()) continue;
                boolean superseded = old.superseded() || !earlier.equals(same);
                sightings.add(new Ledger.Seen(new Sighting(old.location(), old.stamp(), id, superseded)));
            }
        }
        Entry entry = new Entry(id, input.location(), contents.fingerprint(), false);
        changes.add(new Ledger.Added(entry, contents, counts));
        changes.addAll(sightings);
        String note = others.isEmpty() ? "" : "It takes the place of " + String.join(" and ", others) + ".";
        boolean merged = onlyMerges && changes.stream().noneMatch(Ledger.Removed.class::isInstance);
        if (merged && !replaced.isEmpty()) note = "It has changed, and is merged with what it held before.";
        return conclude(
                input,
                id,
                new Verdict(replaced.isEmpty() || merged ? Outcome.LOADED : Outcome.REPLACED, note, id, changes));
    }

    private Change parting(Entry earlier, @Nullable Entry same) {
        return merges && !earlier.outdated() && !earlier.equals(same)
                ? new Ledger.Retired(earlier.id())
                : new Ledger.Removed(earlier.id());
    }

    private Verdict conclude(Input input, int id, Verdict verdict) throws IOException {
        verdict.changes().add(new Ledger.Seen(new Sighting(input.location(), input.stamp(), id, false)));
        for (Change change : verdict.changes()) ledger.apply(change);
        confirmed.add(id);
        return verdict;
    }
}
