/// Inflates gzip files. One core must do that for a whole file, so its speed bounds the load of one.
@NullMarked
package dev.wayload.internal.input.gzip;

import org.jspecify.annotations.NullMarked;
