/// Recipes: their YAML, the checks on it, and the model that the other stages read.
@NullMarked
package dev.wayload.internal.recipe;

import org.jspecify.annotations.NullMarked;
