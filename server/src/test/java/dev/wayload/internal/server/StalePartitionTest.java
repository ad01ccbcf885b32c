package dev.wayload.internal.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class StalePartitionTest {
    private static final Edition OF_FIRST_TWO = new Edition(3, "days", "", List.of(1, 2), 9, List.of(blob("total")));

    private static Blobs.Blob blob(String key) {
        return new Blobs.Blob(key, 1, 1);
    }

    private static List<Blobs.Blob> filesFor(Integer... inputs) {
        List<StoredShare> shares = List.of(inputs).stream()
                .map(id -> new StoredShare("days", "", List.of(id), blob("share " + id)))
                .toList();
        return new StalePartition("days", "", shares, List.of(inputs), OF_FIRST_TWO).files();
    }

    @Test
    void aNewInputIsMergedWithTheTotalAlone() {
        assertThat(filesFor(1, 2, 4)).map(Blobs.Blob::key).containsExactly("total", "share 4");
    }

    @Test
    void aTotalWithAnInputThatHasGoneIsOfNoUse() {
        assertThat(filesFor(2, 4)).map(Blobs.Blob::key).containsExactly("share 2", "share 4");
    }
}
