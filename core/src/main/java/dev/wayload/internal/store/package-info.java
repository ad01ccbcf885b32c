/// What a run needs of a target, and what all targets share. The lake and the servers implement it.
@NullMarked
package dev.wayload.internal.store;

import org.jspecify.annotations.NullMarked;
