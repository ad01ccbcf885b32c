package dev.wayload.internal.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.LongDictionary;
import dev.wayload.internal.input.Checksum64;
import dev.wayload.internal.input.Member;
import dev.wayload.internal.input.MemberRouter;
import dev.wayload.internal.recipe.Recipe;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/// Works out an input's [Contents] as its members go by. Lakes store what it computes, so the sums cannot change.
public final class ContentsBuilder {
    private final MemberRouter router;
    private final byte[][] tableNames;
    private final Checksum64 content = new Checksum64();
    private final Checksum64 label = new Checksum64();
    private final ByteSink captures = new ByteSink(256);
    private final LongDictionary seen = new LongDictionary();
    private final LongDictionary anchors = new LongDictionary();
    private final MemberList names = new MemberList();
    private @Nullable Member previous;
    private long contentBytes;
    private long sumHigh;
    private long sumLow;

    public ContentsBuilder(Recipe recipe, MemberRouter router) {
        this.router = router;
        tableNames = new byte[recipe.tables().size()][];
        for (int table = 0; table < tableNames.length; table++)
            tableNames[table] = recipe.tables().get(table).name().getBytes(UTF_8);
    }

    /// Takes more of the current member's bytes.
    public void update(byte[] bytes, int from, int to) {
        content.update(bytes, from, to);
        contentBytes += to - from;
    }

    /// Ends a member. Returns false if one of the same name and bytes came before, and leaves it out.
    public boolean endMember(Member member) {
        long crc = content.take();
        long bytes = contentBytes;
        contentBytes = 0;
        label.update(member.path(), member.start(), member.end());
        long digest = mix(mix(label.take()) + crc);
        if (!seen.add(digest)) return false;
        names.add(member.path(), member.start(), member.end());
        long values = capturesChecksum(member);
        // Summing makes the order of members irrelevant; mixing first keeps the CRCs' linearity from cancelling out.
        sumHigh += mix(mix(mix(values) + crc) + bytes);
        sumLow += mix(mix(mix(crc) + bytes) + values);
        if (!router.hasUnit()) {
            if (bytes > "[ ]\r\n".length()) anchors.intern(digest); // an empty answer says nothing about its source
        } else if (previous == null || !router.sameUnit(previous, member)) {
            label.update(router.unitOf(member).getBytes(UTF_8));
            anchors.intern(mix(label.take()));
            previous = member;
        }
        return true;
    }

    /// The sum, over the member's tables, of the checksum of the table's name and its captured values.
    private long capturesChecksum(Member member) {
        long sum = 0;
        for (int table = 0; table < tableNames.length; table++) {
            int[] spans = member.spans()[table];
            if (spans == null) continue;
            captures.truncate(0);
            captures.write(tableNames[table]);
            for (int span = 0; span + 1 < spans.length; span += 2) {
                captures.write('/');
                captures.write(member.path(), spans[span], spans[span + 1] - spans[span]);
            }
            label.update(captures.array(), 0, captures.size());
            sum += label.take();
        }
        return sum;
    }

    /// The finaliser of SplitMix64.
    private static long mix(long value) {
        value = (value ^ value >>> 30) * 0xBF58476D1CE4E5B9L;
        value = (value ^ value >>> 27) * 0x94D049BB133111EBL;
        return value ^ value >>> 31;
    }

    public long members() {
        return seen.size();
    }

    public long retainedBytes() {
        return 48L * (seen.size() + anchors.size());
    }

    public Contents finish() {
        long[] sorted = anchors.toArray();
        Arrays.sort(sorted);
        String fingerprint =
                HexFormat.of().toHexDigits(sumHigh) + HexFormat.of().toHexDigits(sumLow);
        return new Contents(fingerprint, sorted, seen.size(), names.finish());
    }
}
