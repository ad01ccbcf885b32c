/// One self-contained HTML page of charts, whatever they show.
@NullMarked
package dev.wayload.internal.page;

import org.jspecify.annotations.NullMarked;
