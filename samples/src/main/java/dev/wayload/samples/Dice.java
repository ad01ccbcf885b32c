package dev.wayload.samples;

import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;

/// Seeded chance. It rests on [Random], whose sequence the Java specification fixes for every JDK.
final class Dice {
    /// Odd and dense in bits, so that neighbouring seeds start far apart.
    private static final long SEED_SPREAD = 0x9E3779B97F4A7C15L;

    private final Random random;

    Dice(long seed) {
        random = new Random(seed * SEED_SPREAD);
    }

    /// Returns dice of their own, which roll differently for each `key`.
    Dice fork(long key) {
        return new Dice(bits() + key);
    }

    long bits() {
        return random.nextLong();
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    /// Both ends are included.
    int between(int lowest, int highest) {
        return lowest + below(highest - lowest + 1);
    }

    /// From 0 up to, but not including, 1.
    double fraction() {
        return random.nextDouble();
    }

    /// Bell-shaped around 0, with a standard deviation of 1 and no value beyond 3.
    double bell() {
        return 2 * (fraction() + fraction() + fraction()) - 3;
    }

    boolean oneIn(int tries) {
        return below(tries) == 0;
    }

    <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    /// Each choice is as likely as its weight says.
    <T> T pick(List<T> choices, ToIntFunction<T> weight) {
        int left = below(choices.stream().mapToInt(weight).sum());
        for (T choice : choices) {
            left -= weight.applyAsInt(choice);
            if (left < 0) {
                return choice;
            }
        }
        throw new AssertionError("The roll is below the sum of the weights.");
    }
}
