/// Finds inputs and streams their members out of folders, archives and compression.
@NullMarked
package dev.wayload.internal.input;

import org.jspecify.annotations.NullMarked;
