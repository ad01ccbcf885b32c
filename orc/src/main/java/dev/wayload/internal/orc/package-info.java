/// ORC files, through Apache ORC. Their columns pass to and from DuckDB as Arrow vectors.
@NullMarked
package dev.wayload.internal.orc;

import org.jspecify.annotations.NullMarked;
