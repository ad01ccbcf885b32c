/// Guesses a recipe from the tops of sample files.
@NullMarked
package dev.wayload.internal.guess;

import org.jspecify.annotations.NullMarked;
