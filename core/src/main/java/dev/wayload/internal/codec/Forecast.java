package dev.wayload.internal.codec;

/// Predicts one part of a step, along the way or across it, and how far off that prediction will be.
final class Forecast {
    private static final double LEAST_METRES = 1e-5;

    final Regression value;
    final Regression error;
    double expected;
    double expectedError;
    /// By how much the last prediction was too low.
    double lastMiss;

    private double recentError = 1;
    private double usualError = 1;

    /// The first three inputs of `error` are filled here, with past errors.
    Forecast(int situations, double[] valueWeights, double[] errorWeights) {
        value = new Regression(situations, valueWeights);
        error = new Regression(situations, errorWeights);
    }

    void predictValue(int situation) {
        double sum = value.predict(situation);
        expected = Math.abs(sum) < 1e7 ? sum : 0;
    }

    void predictError(int situation) {
        error.inputs[0] = Math.abs(lastMiss);
        error.inputs[1] = recentError;
        error.inputs[2] = usualError;
        double sum = error.predict(situation);
        double least = 0.2 * recentError + LEAST_METRES;
        expectedError = sum > least ? sum : least;
    }

    void learn(int situation, double outcome) {
        lastMiss = outcome - expected;
        double size = Math.abs(lastMiss);
        recentError += (size - recentError) * 0.25;
        usualError += (size - usualError) * 0.03;
        if (!value.wantsSample(situation)) return;
        // Misses have long tails, which plain least squares would chase.
        double variance = expectedError * expectedError;
        value.learn(situation, outcome, 1 / (variance * 1 + size * size));
        error.learn(situation, size, 1 / (variance + expectedError * size * 0.3));
    }
}
