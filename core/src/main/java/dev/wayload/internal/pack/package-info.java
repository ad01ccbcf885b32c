/// Packed files: Parquet whose rows are compressed blocks of a table's rows.
@NullMarked
package dev.wayload.internal.pack;

import org.jspecify.annotations.NullMarked;
