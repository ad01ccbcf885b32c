/// The step `zone`: polygons are read from a file, and indexed so that a point finds its own.
@NullMarked
package dev.wayload.internal.zone;

import org.jspecify.annotations.NullMarked;
