package dev.wayload.internal.ledger;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/// Finds the inputs that share an anchor with a delivery.
final class AnchorIndex {
    /// An input with more anchors than this is searched as it is, at a tenth of the memory of a map.
    private static final int MAX_MAPPED_ANCHORS = 1024;

    private final Map<Integer, long[]> anchorsByInput = new HashMap<>();
    private final Map<Long, List<Integer>> inputsByAnchor = new HashMap<>();
    private final Set<Integer> unmapped = new HashSet<>();

    /// Takes an input's anchors, which are sorted.
    void add(int input, long[] anchors) {
        anchorsByInput.put(input, anchors);
        if (anchors.length > MAX_MAPPED_ANCHORS) unmapped.add(input);
        else
            for (long anchor : anchors)
                inputsByAnchor.computeIfAbsent(anchor, _ -> new ArrayList<>(1)).add(input);
    }

    void remove(int input) {
        long[] anchors = requireNonNull(anchorsByInput.remove(input));
        if (unmapped.remove(input)) return;
        for (long anchor : anchors) requireNonNull(inputsByAnchor.get(anchor)).removeIf(id -> id == input);
    }

    SortedSet<Integer> sharing(long[] anchors) {
        SortedSet<Integer> inputs = new TreeSet<>();
        for (long anchor : anchors) inputs.addAll(inputsByAnchor.getOrDefault(anchor, List.of()));
        for (int input : unmapped) if (intersect(anchors, requireNonNull(anchorsByInput.get(input)))) inputs.add(input);
        return inputs;
    }

    private static boolean intersect(long[] few, long[] many) {
        if (few.length > many.length) return intersect(many, few);
        for (long anchor : few) if (Arrays.binarySearch(many, anchor) >= 0) return true;
        return false;
    }
}
