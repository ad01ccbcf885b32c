package dev.wayload.internal.recipe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.internal.batch.Draws;
import dev.wayload.internal.batch.Internals;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PathPatternTest {
    private static final List<String> LITERALS = List.of("a", "B", "_", "a_", ".j", "ü", "@");
    private static final List<String> NOISE = List.of("a", "A", "b", "_", ".", "/", "ü", "Ü", "`", "\177");

    @Example
    void matchesTheEndOfAPathAtAWholeName() {
        assertThat(Internals.match("{day}/{stop}/{time}_body.json", "x/20240615/de:1_2/17_BODY.json"))
                .containsExactly("20240615", "de:1_2", "17", "20240615/de:1_2/17_BODY.json");
        assertThat(Internals.match("status.json", "old_status.json")).isNull();
        assertThat(Internals.match("{stop}.json", "a/.json")).isNull();
        assertThat(Internals.match("./a/**/*.json", "a/.json")).containsExactly("a/.json");
    }

    /// Matching goes from the end and takes as little as it can, so the oracle is a lazy regex over the reversed path.
    @Property(seed = "1", tries = 5000)
    void agreesWithARegex(@ForAll Random random) {
        StringBuilder pattern = new StringBuilder();
        StringBuilder path = new StringBuilder(noise(random));
        List<String> regex = new ArrayList<>();
        for (int name = random.nextInt(3); name >= 0; name--) {
            boolean wild = random.nextBoolean();
            for (int part = random.nextInt(4); part >= 0; part--, wild = !wild) {
                String literal = Draws.pick(random, LITERALS);
                boolean capture = random.nextBoolean();
                pattern.append(!wild ? literal : capture ? "{c" + regex.size() + "}" : "*");
                regex.add(!wild ? Pattern.quote(reverse(literal)) : capture ? "([^/]+?)" : "[^/]*?");
                path.append(wild || random.nextInt(10) == 0 ? noise(random) : literal);
            }
            if (name == 0) break;
            boolean anyFolders = random.nextInt(3) == 0;
            pattern.append(anyFolders ? "/**/" : "/");
            regex.add(anyFolders ? "(?:/[^/]*+)*?/" : "/");
            path.append(anyFolders && random.nextBoolean() ? "/" + noise(random) + "/" : "/");
        }
        Matcher oracle = Pattern.compile("(?i)" + String.join("", regex.reversed()) + "(?=/|\\z)")
                .matcher(reverse(path.toString()));
        List<String> expected = oracle.lookingAt() ? new ArrayList<>() : null;
        for (int group = oracle.groupCount(); expected != null && group >= 0; group--) {
            expected.add(reverse(oracle.group(group)));
        }

        assertThat(Internals.match(pattern.toString(), path.toString()))
                .as("%s on %s", pattern, path)
                .isEqualTo(expected);
    }

    private static String noise(Random random) {
        return String.join("", Draws.listOf(random.nextInt(4), () -> Draws.pick(random, NOISE)))
                + (random.nextInt(6) == 0 ? "/" : "");
    }

    private static String reverse(String text) {
        return new StringBuilder(text).reverse().toString();
    }
}
