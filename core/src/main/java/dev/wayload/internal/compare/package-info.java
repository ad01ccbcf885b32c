/// `compare`: writes the same rows in each format and codec, and measures the same queries on each file.
@NullMarked
package dev.wayload.internal.compare;

import org.jspecify.annotations.NullMarked;
