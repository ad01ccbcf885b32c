/// Writes sorted rows as Parquet, from dictionary codes straight to pages.
@NullMarked
package dev.wayload.internal.parquet;

import org.jspecify.annotations.NullMarked;
