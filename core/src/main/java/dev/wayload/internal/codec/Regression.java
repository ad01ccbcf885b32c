package dev.wayload.internal.codec;

/// Predicts a number as a weighted sum of eight inputs, and refits the weights to the past by least squares. It keeps
/// separate weights for each of several situations.
final class Regression {
    private static final int SIZE = 8;

    private static final int MOST_SAMPLES_PER_FIT = 64;
    /// How firmly a weight keeps its first value while little is known.
    private static final double STIFFNESS = 10;
    /// What is left of the past after each fit.
    private static final double RETAINED = 0.95;

    /// The caller fills these before it predicts.
    final double[] inputs;

    private final double[] firstWeights;
    private final double[][] weights;
    /// For each situation and input: the sums of its products with every input, and last with the outcome.
    private final double[][] sums;

    private final int[] samples;
    private final int[] nextFit;
    private final double[] factors;

    Regression(int situations, double... firstWeights) {
        this.firstWeights = firstWeights;

        inputs = new double[SIZE];
        weights = new double[situations][];
        for (int situation = 0; situation < situations; situation++) weights[situation] = firstWeights.clone();
        sums = new double[situations][SIZE * (SIZE + 1)];

        samples = new int[situations];
        nextFit = new int[situations];
        factors = new double[SIZE * SIZE];
    }

    /// Sums in pairs, so that few additions wait for others.
    double predict(int situation) {
        double[] w = weights[situation];
        double[] x = inputs;
        return ((w[7] * x[7] + w[6] * x[6]) + (w[5] * x[5] + w[4] * x[4]))
                + ((w[3] * x[3] + w[2] * x[2]) + (w[1] * x[1] + w[0] * x[0]));
    }

    void learn(int situation, double outcome, double importance) {
        double[] sum = sums[situation];
        for (int i = 0; i < SIZE; i++) {
            double weighted = inputs[i] * importance;
            int row = i * (SIZE + 1);
            for (int j = 0; j < SIZE; j++) sum[row + j] += weighted * inputs[j];
            sum[row + SIZE] += weighted * outcome;
        }
        int count = ++samples[situation];
        if (count < nextFit[situation]) return;
        nextFit[situation] = count + Math.min(2 + count / 4, MOST_SAMPLES_PER_FIT);
        fit(sum, weights[situation]);
        for (int i = 0; i < sum.length; i++) sum[i] *= RETAINED;
    }

    /// Solves the normal equations by Cholesky's method. The diagonal of `factors` holds reciprocals.
    private void fit(double[] sum, double[] weight) {
        for (int i = 0; i < SIZE; i++) {
            int row = i * (SIZE + 1);
            double pull = STIFFNESS + sum[row + i] * 1e-7;
            double right = sum[row + SIZE] + pull * firstWeights[i];
            double diagonal = sum[row + i] + pull;
            for (int j = 0; j < i; j++) {
                double rest = sum[row + j];
                for (int k = 0; k < j; k++) rest -= factors[i * SIZE + k] * factors[j * SIZE + k];
                double factor = rest * factors[j * SIZE + j];
                factors[i * SIZE + j] = factor;
                diagonal -= factor * factor;
                right -= factor * weight[j];
            }
            factors[i * SIZE + i] = 1 / Math.sqrt(Math.max(diagonal, pull));
            weight[i] = right * factors[i * SIZE + i];
        }
        for (int i = SIZE - 1; i >= 0; i--) {
            for (int j = i + 1; j < SIZE; j++) weight[i] -= factors[j * SIZE + i] * weight[j];
            weight[i] *= factors[i * SIZE + i];
        }
    }
}
