/// What is done to rows between decoding and sorting: `derive`, `filter`, `distinct` and `lookup`.
@NullMarked
package dev.wayload.internal.step;

import org.jspecify.annotations.NullMarked;
