package dev.wayload.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.InputReport;
import dev.wayload.Preview;
import java.nio.file.Path;
import java.util.List;

/// What a table makes of one file.
///
/// @param rows each as in `1|north|NULL`
/// @param rejects each as in `3|reason|raw`
/// @param failure why the whole file fails; empty if it does not
public record Reading(List<String> rows, List<String> rejects, List<String> unnamedFields, String failure) {
    /// Previews a table that has these keys, in YAML's flow style, beside `files`.
    public static Reading of(Path file, String tableKeys) {
        String recipe = "name: test\ntables:\n  t: {files: '*', " + tableKeys + "}\n";
        return of(new TestLake(file.getParent()).load(recipe, file).preview(100_000));
    }

    public static Reading of(Preview preview) {
        InputReport input = preview.summary().inputs().getFirst();
        return new Reading(
                preview.tables().getFirst().rows().stream().map(TestLake::line).toList(),
                preview.tables().getLast().rows().stream()
                        .map(reject -> TestLake.line(reject.subList(3, 6)))
                        .toList(),
                preview.summary().unnamedFields().getOrDefault("t", List.of()),
                input.outcome() == InputReport.Outcome.FAILED ? input.note() : "");
    }

    /// Asserts these rows, and that nothing was rejected.
    public void assertRows(String... expected) {
        assertThat(failure).isEmpty();
        assertThat(rejects).isEmpty();
        assertThat(rows).containsExactly(expected);
    }

    /// Asserts that no row was read, and that the first reject gives this reason.
    public void assertRefused(String reason) {
        assertThat(rows).isEmpty();
        assertThat(rejects).first().asString().contains(reason);
    }
}
