/// Races Wayload against ClickHouse on generated data. `bench/run` builds and starts it.
@NullMarked
package dev.wayload.bench;

import org.jspecify.annotations.NullMarked;
