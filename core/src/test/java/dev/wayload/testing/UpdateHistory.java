package dev.wayload.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/// A seeded history of updates to a few keys, with ties, missing versions and moves between partitions, and ways of
/// delivering it. Whatever the way, a table under [#RECIPE] must come out the same.
public final class UpdateHistory {
    public static final String RECIPE = """
            name: updates
            tables:
              items:
                files: "*.csv"
                columns:
                  shop: int32
                  id: string
                  changed: {type: timestamp, precision: seconds}
                  day: date
                  amount: int32
                key: [shop, id]
                version: changed
                partition: [day]
                sort: [amount]
            """;
    public static final String HEADER = "shop,id,changed,day,amount\n";

    /// It is `changed` in a second of the first minute of 2024, or else that is null.
    public record Update(int shop, String id, Integer changed, LocalDate day, int amount) {
        public String key() {
            return shop + "/" + id;
        }

        String csv() {
            String time = changed == null ? "" : "2024-01-01T00:00:%02dZ".formatted(changed);
            return shop + "," + id + "," + time + "," + day + "," + amount + "\n";
        }
    }

    private final List<Update> updates = new ArrayList<>();

    /// Every update has another amount, which therefore tells which has won.
    public UpdateHistory(long seed, int keys) {
        Random random = new Random(seed);
        for (int key = 0; key < keys; key++) {
            for (int left = 1 + random.nextInt(4); left > 0; left--) {
                Integer changed = random.nextInt(8) == 0 ? null : random.nextInt(4);
                LocalDate day = LocalDate.of(2024, 1, 1 + random.nextInt(3));
                updates.add(new Update(key % 3, "é'" + key / 3, changed, day, updates.size()));
            }
        }
    }

    /// Shuffles the updates, repeats some, and splits them into the texts of so many files.
    public List<String> deliveries(long seed, int files) {
        Random random = new Random(seed);
        List<Update> all = new ArrayList<>(updates);
        for (Update update : updates) if (random.nextInt(3) == 0) all.add(update);
        Collections.shuffle(all, random);
        List<StringBuilder> texts =
                Stream.generate(() -> new StringBuilder(HEADER)).limit(files).toList();
        for (Update update : all) texts.get(random.nextInt(files)).append(update.csv());
        return texts.stream().map(StringBuilder::toString).toList();
    }

    /// Asserts that these are the amounts of one newest update for each key.
    public void assertNewest(Collection<Integer> amounts) {
        Map<String, Optional<Integer>> newest = new HashMap<>();
        for (Update update : updates) {
            newest.merge(
                    update.key(),
                    Optional.ofNullable(update.changed),
                    (one, other) -> one.orElse(-1) >= other.orElse(-1) ? one : other);
        }
        Map<String, Optional<Integer>> held = new HashMap<>();
        for (int amount : amounts)
            held.put(updates.get(amount).key(), Optional.ofNullable(updates.get(amount).changed));
        assertThat(amounts).hasSameSizeAs(newest.keySet());
        assertThat(held).isEqualTo(newest);
    }
}
