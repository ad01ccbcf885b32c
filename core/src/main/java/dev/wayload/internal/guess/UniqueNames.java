package dev.wayload.internal.guess;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/// Hands out names that differ in more than case.
final class UniqueNames {
    private final Set<String> taken = new HashSet<>();

    UniqueNames(String reserved) {
        taken.add(reserved);
    }

    String claim(String wanted) {
        String name = wanted;
        for (int number = 2; !taken.add(name.toLowerCase(Locale.ROOT)); number++) name = wanted + "_" + number;
        return name;
    }
}
