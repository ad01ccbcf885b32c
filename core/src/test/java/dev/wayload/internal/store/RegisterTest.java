package dev.wayload.internal.store;
import net.jqwik.api.Property;
import net.jqwik.api.ForAll;
import dev.wayload.internal.batch.TextDictionary;
import java.util.stream.Stream;
import java.util.List;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.constraints.Size;

class RegisterTest {
    @Property(tries = 200, seed = "1")
    void numbersTextsAsAListDoes(@ForAll @Size(max = 700) List<String> added, @ForAll List<String> others) {
        Register register = new Register();
        List<String> distinct = added.stream().map(text -> new String(text.getBytes(UTF_8), UTF_8)).distinct().toList();
        for (String text : distinct) register.add(text.getBytes(UTF_8));
        List<String> wanted = Stream.concat(others.stream(), distinct.stream()).toList();
        TextDictionary texts = new TextDictionary();
        for (String text : wanted) texts.append(text.getBytes(UTF_8), 0, text.getBytes(UTF_8).length);
        int[] numbers = new int[wanted.size()];

        register.find(texts.toTexts(), numbers);

        assertThat(numbers).containsExactly(wanted.stream().mapToInt(text -> distinct.indexOf(text) + 1).toArray());
        for (String text : distinct) assertThat(register.add(text.getBytes(UTF_8))).isEqualTo(distinct.indexOf(text) + 1);
        assertThat(register.after(distinct.size() / 2))
                .map(text -> new String(text, UTF_8))
                .isEqualTo(distinct.subList(distinct.size() / 2, distinct.size()));
    }
}
