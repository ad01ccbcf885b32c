/// The bridge to DuckDB, whose dialect is Wayload's only SQL.
@NullMarked
package dev.wayload.internal.sql;

import org.jspecify.annotations.NullMarked;
