package dev.wayload.internal.ledger;

import dev.wayload.internal.batch.LongDictionary;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/// The names of the members of all inputs that a unit has so far. A unit that arrives in many parts, such as an archive
/// a minute, then needs no comparison of each part with every other.
final class UnitMembers {
    private final Recognizer.MemberLists lists;
    private final Set<Integer> inputs = new HashSet<>();
    private LongDictionary names = new LongDictionary();

    UnitMembers(Recognizer.MemberLists lists) {
        this.lists = lists;
    }

    /// Whether any of `related` may have a member of the same name as one in `memberNames`.
    boolean mayOverlap(List<Ledger.Entry> related, byte[] memberNames) throws IOException {
        if (related.size() < 2) return true;
        Set<Integer> ids = new HashSet<>();
        for (Ledger.Entry entry : related) ids.add(entry.id());
        if (!ids.containsAll(inputs)) clear();
        for (int id : ids) if (!inputs.contains(id)) add(id, lists.read(id));
        boolean[] overlaps = {false};
        MemberList.forEach(memberNames, (hash, _) -> overlaps[0] |= names.contains(hash));
        return overlaps[0];
    }

    /// Told of each input that is loaded, whose list the target may not have yet.
    void loaded(int input, byte[] memberNames, boolean joinsOthers) throws IOException {
        if (joinsOthers && !inputs.isEmpty()) add(input, memberNames);
        else if (!inputs.isEmpty()) clear();
    }

    private void add(int input, byte[] memberNames) throws IOException {
        inputs.add(input);
        MemberList.forEach(memberNames, (hash, _) -> names.intern(hash));
    }

    private void clear() {
        inputs.clear();
        names = new LongDictionary();
    }
}
