package dev.wayload.internal.page;

import java.util.List;

/// What a page shows. All its text is plain, and stays so.
///
/// @param facts short statements under the title, such as `12,000,000 rows`
public record Page(String title, List<String> facts, List<Section> sections) {
    /// Figures under one heading.
    ///
    /// @param note may be empty
    public record Section(String title, String note, List<Figure> figures) {}
}
