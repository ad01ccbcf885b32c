/// Parquet as an input. DuckDB decodes it, a slice of rows at a time.
@NullMarked
package dev.wayload.internal.format.parquet;

import org.jspecify.annotations.NullMarked;
