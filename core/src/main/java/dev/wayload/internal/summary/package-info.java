/// Sums up each input's rows by group, and merges these shares into a summary's rows.
@NullMarked
package dev.wayload.internal.summary;

import org.jspecify.annotations.NullMarked;
