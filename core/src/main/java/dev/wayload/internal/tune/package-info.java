/// `tune`: tries layouts on a sample with the lake's own writer, and edits the best into the recipe.
@NullMarked
package dev.wayload.internal.tune;

import org.jspecify.annotations.NullMarked;
