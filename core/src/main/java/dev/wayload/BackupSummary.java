package dev.wayload;

import java.util.List;

/// What a backup, or the restoring of one, did.
///
/// @param passedOver how many files are not named like CSV, and so have no backup
/// @param passedOverExamples the first few of them
public record BackupSummary(List<File> files, long passedOver, List<String> passedOverExamples) {
    public enum Outcome {
        BACKED_UP,
        /// The file has changed. The note says where its earlier backup is kept.
        REPLACED,
        RESTORED,
        /// An earlier command had done it.
        UNCHANGED,
        FAILED
    }

    /// What became of one file.
    ///
    /// @param from the path of what was read
    /// @param to the path of what was written; empty if it failed
    /// @param rows the records, unreadable and blank lines included
    /// @param csvBytes the size of the CSV without compression
    /// @param note a sentence for the user, or empty
    public record File(
            String from, String to, Outcome outcome, long rows, long csvBytes, long backupBytes, String note) {
        public static File failed(String from, String reason) {
            return new File(from, "", Outcome.FAILED, 0, 0, 0, reason);
        }
    }

    /// Whether there was a file, and none failed.
    public boolean succeeded() {
        return !files.isEmpty() && files.stream().noneMatch(file -> file.outcome == Outcome.FAILED);
    }
}
