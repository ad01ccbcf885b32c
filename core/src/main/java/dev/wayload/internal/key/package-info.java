/// Tables with a key: which row of each key wins, and the index that tells what a target has.
@NullMarked
package dev.wayload.internal.key;

import org.jspecify.annotations.NullMarked;
