package dev.wayload.bench.loops;

import dev.wayload.Wayload;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.RecipeParser;
import dev.wayload.samples.TransitDay;
import java.time.LocalDate;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/// The settings and the data that all the benchmarks share.
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public abstract class HotLoop {
    static final TransitDay DAY = new TransitDay(LocalDate.of(2024, 6, 15), 40, 1);
    static final Recipe RECIPE = new RecipeParser("mvg", Wayload.recipeText("mvg")).resolve(Map.of(), Map.of());
}
