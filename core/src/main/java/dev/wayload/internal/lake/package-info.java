/// The Parquet lake: its files, its catalog, and the commit that keeps the two in step.
@NullMarked
package dev.wayload.internal.lake;

import org.jspecify.annotations.NullMarked;
