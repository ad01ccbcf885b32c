package dev.wayload.internal.guess;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/// Lets the majority decide.
final class Frequencies {
    private Frequencies() {}

    /// The first item whose `trait` is the most frequent, or null if there are no items.
    static <T> @Nullable T commonest(Collection<T> items, Function<T, Object> trait) {
        Map<Object, List<T>> groups = items.stream().collect(groupingBy(trait, LinkedHashMap::new, toList()));
        return groups.values().stream()
                .max(Comparator.comparingInt(List::size))
                .map(List::getFirst)
                .orElse(null);
    }
}
