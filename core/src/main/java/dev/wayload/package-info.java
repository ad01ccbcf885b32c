/// Wayload's public API, which starts at [dev.wayload.Wayload]. The packages under `internal` change without notice.
@NullMarked
package dev.wayload;

import org.jspecify.annotations.NullMarked;
