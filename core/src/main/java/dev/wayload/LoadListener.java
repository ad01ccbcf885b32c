package dev.wayload;

/// Follows a run. It is called on the thread that called [Load#run], and should return quickly.
public interface LoadListener {
    /// Another command is writing to the target; this one starts when that has ended.
    default void waiting() {}

    /// Called a few times a second.
    default void progress(Progress progress) {}

    /// Called once the input's outcome is durable.
    default void inputDone(InputReport report) {}
}
