/// Finds a lake's traces by vehicle, time and place, and writes them out.
@NullMarked
package dev.wayload.internal.trace;

import org.jspecify.annotations.NullMarked;
