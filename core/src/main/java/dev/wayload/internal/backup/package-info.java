/// Exact copies of CSV files as Parquet: typed columns, plus what it takes to write the very bytes again.
@NullMarked
package dev.wayload.internal.backup;

import org.jspecify.annotations.NullMarked;
