package dev.wayload.internal.recipe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.RecipeException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecipeEditorTest {
    private static String edited(String yaml) {
        RecipeEditor editor = new RecipeEditor(yaml, "t");
        editor.setList("sort", List.of("b", "it's", "a"));
        editor.addStep("s2: {level: 1}");
        editor.setInLastS2("level", "9");
        editor.set("11", "parquet", "level");
        editor.set("Delta, ZSTD(3)", "clickhouse", "codecs", "a");
        return editor.text();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void keepsBlocksAndTheirComments(String lineBreak) {
        String given = """
                tables:  # 🚋
                    t:
                        sort:
                        - a  # first
                        # then
                        - b
                        - c
                        steps:
                        - filter: >
                            a > 0

                        parquet: {level: 3}  # quick

                    # another
                    u: {}""";

        assertThat(edited(given.replace("\n", lineBreak))).isEqualTo("""
                tables:  # 🚋
                    t:
                        sort:
                        # then
                        - b
                        - 'it''s'
                        - a  # first
                        steps:
                        - filter: >
                            a > 0
                        - s2: {level: 9}

                        parquet: {level: 11}  # quick
                        clickhouse:
                          codecs:
                            a: 'Delta, ZSTD(3)'

                    # another
                    u: {}""".replace("\n", lineBreak));
    }

    @Test
    void keepsBraces() {
        assertThat(edited("tables: {t: { sort: a, parquet: {}, }}"))
                .isEqualTo("tables: {t: { sort: [b, 'it''s', a], parquet: {level: 11}, steps: [{s2: {level: 9}}],"
                        + " clickhouse: {codecs: {a: 'Delta, ZSTD(3)'}} }}");
    }

    @Test
    void changesASettingsDefaultUnlessItIsUsedElsewhere() {
        String yaml = "settings: {n: 3}\ntables: {t: {parquet: {level: '${n}'}}}";

        assertThat(edited(yaml)).contains("{n: 11}", "level: '${n}'");
        assertThat(edited(yaml + "\nname: a${n}")).contains("{n: 3}", "level: 11");
    }

    @Test
    void refusesToChangeWhatIsShared() {
        assertThatThrownBy(() -> edited("tables: {u: {parquet: &p {level: 3}}, t: {parquet: *p}}"))
                .isInstanceOf(RecipeException.class);
    }
}
