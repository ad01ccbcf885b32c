/// Arrow IPC files, and the Arrow streams by which columns pass to and from DuckDB.
@NullMarked
package dev.wayload.internal.arrow;

import org.jspecify.annotations.NullMarked;
