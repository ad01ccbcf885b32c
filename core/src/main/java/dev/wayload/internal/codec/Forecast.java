package dev.wayload.internal.codec;

/// Predicts one part of a step, along the way or across it, and how far off that prediction will be.
final class Forecast {
    private static final double LEAST_METRES = 1e-5;
    private static final double MOST_METRES = 1e7;
    private static final double LEAST_OF_RECENT = 0.3;
    private static final double RECENT_RATE = 0.25;
    private static final double USUAL_RATE = 0.03;

    final Regression value;
    final Regression error;
    double expected;
    double expectedError;
    /// By how much the last prediction was too low.
    double lastMiss;

    private double recentError = 1;
    private double usualError = 1;

    Forecast(int situations, double... valueWeights) {
        value = new Regression(situations, valueWeights);
        error = new Regression(situations, 0.1, 0.5, 0.3, 0, 0.02, 0, 0, 0);
    }

    /// The caller has filled the inputs of `value`, and the last four of `error`.
    void predict(int situation) {
        double[] inputs = error.inputs;
        inputs[0] = Math.abs(lastMiss);
        inputs[1] = recentError;
        inputs[2] = usualError;
        inputs[3] = 1;
        double sum = value.predict(situation);
        expected = Math.abs(sum) < MOST_METRES ? sum : 0;
        expectedError = Math.max(error.predict(situation), LEAST_OF_RECENT * recentError + LEAST_METRES);
    }

    void observe(double outcome) {
        lastMiss = outcome - expected;
        double size = Math.abs(lastMiss);
        recentError += (size - recentError) * RECENT_RATE;
        usualError += (size - usualError) * USUAL_RATE;
    }

    /// Learns from the last outcome. Large misses count less, since plain least squares would chase them.
    void learn(int situation) {
        double size = Math.abs(lastMiss);
        double variance = expectedError * expectedError;
        value.learn(situation, expected + lastMiss, 1 / (2 * variance + size * size));
        error.learn(situation, size, 1 / (variance + expectedError * size / 4));
    }
}
