package dev.wayload.internal.codec;

/// Predicts a number as a weighted sum of inputs, and refits the weights to the past by least squares. It keeps
/// separate weights for each of several situations.
final class Regression {
    /// A situation learns from each of its first samples, and then from one in [#SAMPLING], which spares most of the
    /// time.
    private static final int EAGER_SAMPLES = 512;

    private static final int SAMPLING = 8;
    private static final int MOST_SAMPLES_PER_FIT = 128;
    /// How firmly a weight keeps its first value while little is known.
    private static final double STIFFNESS = 2;
    /// What is left of the past after each fit.
    private static final double RETAINED = 0.95;

    /// The caller fills these before it predicts.
    final double[] inputs;

    private final int size;
    private final double[] firstWeights;
    private final double[][] weights;
    /// For each situation and input: the sums of its products with the inputs up to itself, and last with the outcome.
    private final double[][] sums;

    private final int[] seen;
    private final int[] samples;
    private final int[] nextFit;
    private final double[] factors;

    Regression(int situations, double... firstWeights) {
        this.firstWeights = firstWeights;
        size = firstWeights.length;
        inputs = new double[size];
        weights = new double[situations][];
        for (int situation = 0; situation < situations; situation++) weights[situation] = firstWeights.clone();
        sums = new double[situations][size * (size + 1)];
        seen = new int[situations];
        samples = new int[situations];
        nextFit = new int[situations];
        factors = new double[size * size];
    }

    /// The number of inputs is even. Two sums halve the wait for the additions.
    double predict(int situation) {
        double[] weight = weights[situation];
        double even = 0;
        double odd = 0;
        for (int i = 0; i < size; i += 2) {
            even += weight[i] * inputs[i];
            odd += weight[i + 1] * inputs[i + 1];
        }
        return even + odd;
    }

    /// Counts a prediction, and tells whether to [#learn] from it.
    boolean wantsSample(int situation) {
        int count = ++seen[situation];
        return count < EAGER_SAMPLES || count % SAMPLING == 0;
    }

    void learn(int situation, double outcome, double importance) {
        double[] sum = sums[situation];
        for (int i = 0; i < size; i++) {
            double weighted = inputs[i] * importance;
            int row = i * (size + 1);
            for (int j = 0; j <= i; j++) sum[row + j] += weighted * inputs[j];
            sum[row + size] += weighted * outcome;
        }
        int count = ++samples[situation];
        if (count < nextFit[situation]) return;
        nextFit[situation] = count + Math.min(2 + count / 4, MOST_SAMPLES_PER_FIT);
        fit(sum, weights[situation]);
        for (int i = 0; i < sum.length; i++) sum[i] *= RETAINED;
    }

    /// Solves the normal equations by Cholesky's method. The diagonal of `factors` holds reciprocals.
    private void fit(double[] sum, double[] weight) {
        for (int i = 0; i < size; i++) {
            int row = i * (size + 1);
            double pull = STIFFNESS + sum[row + i] * 1e-7;
            double right = sum[row + size] + pull * firstWeights[i];
            double diagonal = sum[row + i] + pull;
            for (int j = 0; j < i; j++) {
                double rest = sum[row + j];
                for (int k = 0; k < j; k++) rest -= factors[i * size + k] * factors[j * size + k];
                double factor = rest * factors[j * size + j];
                factors[i * size + j] = factor;
                diagonal -= factor * factor;
                right -= factor * weight[j];
            }
            factors[i * size + i] = 1 / Math.sqrt(Math.max(diagonal, pull));
            weight[i] = right * factors[i * size + i];
        }
        for (int i = size - 1; i >= 0; i--) {
            for (int j = i + 1; j < size; j++) weight[i] -= factors[j * size + i] * weight[j];
            weight[i] *= factors[i * size + i];
        }
    }
}
