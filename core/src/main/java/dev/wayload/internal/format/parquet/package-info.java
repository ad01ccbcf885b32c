/// Parquet as an input, and ORC by way of it. DuckDB decodes it, a slice of rows at a time.
@NullMarked
package dev.wayload.internal.format.parquet;

import org.jspecify.annotations.NullMarked;
