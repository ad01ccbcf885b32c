package dev.wayload.internal.geo;

/// Why a file of polygons cannot be read. The caller knows what the file is for, and names it.
public final class BadShapesException extends Exception {
    private static final long serialVersionUID = 1;

    /// The problem continues a sentence, whose full stop may be left out.
    public BadShapesException(String problem) {
        super(problem.endsWith("?") || problem.endsWith(".") ? problem : problem + ".");
    }
}
