/// The `wayload` command: a thin layer over the public API.
@NullMarked
package dev.wayload.cli;

import org.jspecify.annotations.NullMarked;
