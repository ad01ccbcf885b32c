package dev.wayload;

/// A mistake in a recipe.
public final class RecipeException extends UsageException {
    private final int line;

    public RecipeException(String recipe, int line, String message) {
        super(recipe + ", line " + line + ": " + message);
        this.line = line;
    }

    public int line() {
        return line;
    }
}
