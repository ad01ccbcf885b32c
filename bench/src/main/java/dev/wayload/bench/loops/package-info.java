/// JMH benchmarks of the hot loops, each on the same forty stations of a generated day.
@NullMarked
package dev.wayload.bench.loops;

import org.jspecify.annotations.NullMarked;
