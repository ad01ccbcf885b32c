/// Ties the stages together: reads inputs in parallel, and commits them in order.
@NullMarked
package dev.wayload.internal.load;

import org.jspecify.annotations.NullMarked;
