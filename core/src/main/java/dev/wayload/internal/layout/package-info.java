/// Puts rows into partition and sort order within a memory budget.
@NullMarked
package dev.wayload.internal.layout;

import org.jspecify.annotations.NullMarked;
