package dev.wayload.internal.format.json;

import dev.wayload.internal.format.TableBuilder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/// Collects the fields that the data has and the recipe does not name, each as `from:` would spell it.

final class UnnamedFields {
    private final Set<String> paths = new HashSet<>();
    /// The keys that the current record is the first of its round to have.
    private final List<Key> fresh = new ArrayList<>();
    private int round = 1;

    void note(Key key) {
        if (key.reportedIn == round) return;
        key.reportedIn = round;
        if (!key.path.isEmpty() && fresh.size() < TableBuilder.MAX_UNNAMED_FIELDS) fresh.add(key);
    }

    /// Ends a record. The fields of a rejected one are not lost, and are often those of an error message.
    void settle(boolean loaded) {
        if (fresh.isEmpty()) return;
        for (Key key : fresh) {
            if (loaded) add(key.path);
            else key.reportedIn = 0;
        }
        fresh.clear();
    }

    void note(FieldNode node) {
        add(node.path.substring(0, node.path.length() - 1));
    }

    private void add(String path) {
        if (paths.size() < TableBuilder.MAX_UNNAMED_FIELDS) paths.add(path);
    }

    /// Hands over the paths and starts afresh.
    Set<String> take() {
        Set<String> taken = Set.copyOf(paths);
        paths.clear();
        round++;
        return taken;
    }
}
