/// How a run shares out its cores and its memory.
@NullMarked
package dev.wayload.internal.work;

import org.jspecify.annotations.NullMarked;
