package dev.wayload.internal.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.internal.ledger.Contents;
import dev.wayload.internal.ledger.Ledger;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MembersTest {
    private final MemoryJournal journal = new MemoryJournal();
    private final Members members = new Members(journal);

    private static Ledger.Added added(int id, long[] anchors, byte[] names) {
        return new Ledger.Added(new Ledger.Entry(id, "", "", false), new Contents("", anchors, 0, names), Map.of());
    }

    @Test
    void theInputsOfAnUploadShareTwoBlobsInTheStoredFormat() throws IOException {
        Ledger.Added first = added(7, new long[] {-2}, new byte[] {10, 11});
        Ledger.Added second = added(8, new long[0], new byte[] {12});
        members.store(2, List.of(first, second));
        assertThat(HexFormat.of().formatHex(journal.blobs.get("anchors-2")))
                .isEqualTo("00000007" + "00000008" + "fffffffffffffffe" + "00000008" + "00000000");
        assertThat(HexFormat.of().formatHex(journal.blobs.get("names-2")))
                .isEqualTo("00000007" + "00000002" + "0a0b" + "00000008" + "00000001" + "0c");

        Map<Integer, long[]> anchors = members.anchors(List.of(Entries.input(7)));
        assertThat(anchors).containsOnlyKeys(7);
        assertThat(anchors.get(7)).containsExactly(-2);
        assertThat(members.names(Entries.input(8))).containsExactly(12);
    }

    @Test
    void aMissingBlobIsNamed() {
        assertThatThrownBy(() -> members.names(Entries.input(7))).hasMessageContainingAll("lacks", "7.json");
    }
}
