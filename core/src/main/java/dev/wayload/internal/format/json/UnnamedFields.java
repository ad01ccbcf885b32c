package dev.wayload.internal.format.json;

import java.util.HashSet;
import java.util.Set;

/// Collects the fields that the data has and the recipe does not name, each as `from:` would spell it.

final class UnnamedFields {
    private final Set<String> paths = new HashSet<>();
    private int round = 1;

    void note(Key key) {
        if (key.reportedIn == round) return;
        key.reportedIn = round;
        if (!key.path.isEmpty()) add(key.path);
    }

    void note(FieldNode node) {
        add(node.path.substring(0, node.path.length() - 1));
    }

    private void add(String path) {
        if (paths.size() < JsonDecoder.MAX_UNNAMED_FIELDS) paths.add(path);
    }

    /// Hands over the paths and starts afresh.
    Set<String> take() {
        Set<String> taken = Set.copyOf(paths);
        paths.clear();
        round++;
        return taken;
    }
}
