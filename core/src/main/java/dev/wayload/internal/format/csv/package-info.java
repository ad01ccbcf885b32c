/// CSV as it is really saved: its dialect and header are found for each file, and its fields are read a column at a
/// time.
@NullMarked
package dev.wayload.internal.format.csv;

import org.jspecify.annotations.NullMarked;
