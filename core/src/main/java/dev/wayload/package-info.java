@NullMarked
package dev.wayload;

import org.jspecify.annotations.NullMarked;
