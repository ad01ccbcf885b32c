package dev.wayload.internal.work;

/// The names inside a lake that code outside the lake's own package must know too.
public final class LakeFolders {
    /// Holds what is Wayload's own. Readers of Parquet pass over a name that starts with an underscore.
    public static final String PRIVATE = "_wayload";

    private LakeFolders() {}
}
