/// The currency between all stages: immutable batches of packed columns.
@NullMarked
package dev.wayload.internal.batch;

import org.jspecify.annotations.NullMarked;
