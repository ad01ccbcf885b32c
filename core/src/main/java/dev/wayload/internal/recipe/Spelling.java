package dev.wayload.internal.recipe;

import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.stream.IntStream;

/// Suggests what a mistyped word was meant to be.
public final class Spelling {
    private Spelling() {}

    /// A sentence that names the nearest of `valid`, or lists them all if none is near.
    public static String suggest(String word, Collection<String> valid) {
        String nearest = null;
        int least = Math.max(2, word.length() / 3) + 1;
        for (String candidate : valid) {
            int distance = distance(word.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
            if (distance < least) {
                least = distance;
                nearest = candidate;
            }
        }
        if (nearest != null) return "Did you mean '" + nearest + "'?";
        return valid.isEmpty() ? "There are none." : "Choose from: " + String.join(", ", valid) + ".";
    }

    private static int distance(String from, String to) {
        // Swapped letters are one slip.
        if (!from.equals(to)
                && Arrays.equals(
                        from.chars().sorted().toArray(), to.chars().sorted().toArray())) return 1;
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 0; i < from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j <= to.length(); j++) {
                int replace = diagonal + (from.charAt(i) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
