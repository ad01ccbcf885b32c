package dev.wayload.internal.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.LongDictionary;
import dev.wayload.internal.input.Checksum64;
import dev.wayload.internal.input.DamagedInputException;
import dev.wayload.internal.input.Member;
import dev.wayload.internal.input.MemberRouter;
import dev.wayload.internal.recipe.Recipe;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HexFormat;
import org.apache.commons.io.input.ObservableInputStream;
import org.jspecify.annotations.Nullable;

/// Works out an input's [Contents] as its members go by. Lakes store what it computes, so the sums cannot change.
public final class ContentsBuilder {
    private final MemberRouter router;
    private final byte[][] tableNames;
    private final Checksum64 content = new Checksum64();
    private final Checksum64 label = new Checksum64();
    private final ByteSink captures = new ByteSink(256);
    private final LongDictionary seenNames = new LongDictionary();
    /// The digests and paths of members that share their name with an earlier one.
    private final LongDictionary laterOfName = new LongDictionary();
    private final LongDictionary anchors = new LongDictionary();
    private final MemberList names = new MemberList();
    private @Nullable Member previous;
    /// For each of `seenNames`, the digest and the path of its first member.
    private long[] firstOfName = new long[16];

    private long archive;
    private long members;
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

    /// A stream that takes whatever is read from `source` as the current member's bytes.
    public InputStream tap(InputStream source) {
        return new ObservableInputStream(source, new ObservableInputStream.Observer() {
            @Override
            public void data(int value) {
                update(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void data(byte[] bytes, int offset, int length) {
                update(bytes, offset, offset + length);
            }

            // Left to itself, an observer would wrap the stream's failure in one of its own.
            @Override
            public void error(IOException failure) {}
        });
    }

    /// Told whenever the members that follow come from another archive than those before.
    public void changeArchive() {
        archive++;
    }

    /// Ends a member. Returns false if one of the same name and bytes came before, and leaves it out.
    ///
    /// @throws DamagedInputException if one of the same path came before with other bytes
    public boolean endMember(Member member) throws DamagedInputException {
        long crc = content.take();
        long bytes = contentBytes;
        contentBytes = 0;
        label.update(member.path(), member.start(), member.end());
        long name = Bytes.mix(label.take());
        long digest = Bytes.mix(name + crc);
        if (!isNew(member, name, digest)) return false;
        members++;
        names.add(member.path(), member.start(), member.end());
        long values = capturesChecksum(member);
        // Summing makes the order of members irrelevant; mixing first keeps the CRCs' linearity from cancelling out.
        sumHigh += Bytes.mix(Bytes.mix(Bytes.mix(values) + crc) + bytes);
        sumLow += Bytes.mix(Bytes.mix(Bytes.mix(crc) + bytes) + values);
        if (!router.hasUnit()) {
            if (bytes > "[ ]\r\n".length()) anchors.intern(digest); // an empty answer says nothing about its source
        } else if (previous == null || !router.sameUnit(previous, member)) {
            label.update(router.unitOf(member).getBytes(UTF_8));
            anchors.intern(Bytes.mix(label.take()));
            previous = member;
        }
        return true;
    }

    /// Nearly every name occurs once, so only names are looked up for every member.
    private boolean isNew(Member member, long name, long digest) throws DamagedInputException {
        if (member.start() > 0) label.update(member.path(), 0, member.start());
        long path = name + label.take() + Bytes.mix(archive);
        int known = seenNames.size();
        int first = 2 * seenNames.intern(name);
        if (first == 2 * known) {
            if (first == firstOfName.length) firstOfName = Arrays.copyOf(firstOfName, first * 2);
            firstOfName[first] = digest;
            firstOfName[first + 1] = path;
            return true;
        }
        if (digest == firstOfName[first] || !laterOfName.add(digest)) return false;
        if (path != firstOfName[first + 1] && laterOfName.add(path)) return true;
        throw new DamagedInputException("It holds two versions of " + member.name() + ". Keep one of them.");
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

    public long members() {
        return members;
    }

    public long retainedBytes() {
        return 64 * members + 48L * anchors.size();
    }

    public Contents finish() {
        long[] sorted = anchors.toArray();
        Arrays.sort(sorted);
        String fingerprint =
                HexFormat.of().toHexDigits(sumHigh) + HexFormat.of().toHexDigits(sumLow);
        return new Contents(fingerprint, sorted, members, names.finish());
    }
}
