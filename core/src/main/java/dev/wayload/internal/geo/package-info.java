/// Areas on the map: how users write them, and the SQL that finds the rows inside.
@NullMarked
package dev.wayload.internal.geo;

import org.jspecify.annotations.NullMarked;
