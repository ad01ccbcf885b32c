package dev.wayload.internal.key;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.recipe.TableRecipe;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;

/// What becomes of one input's rows in a keyed table, and of the rows that the table had for their keys.
public final class Settlement implements Closeable {
    private final RowKeys keys;
    private final long duplicates;
    private final KeyRun displaced;

    /// The keys of which some row loses, each with the entry of the row that wins. It has no input if none does.
    private final KeyRun contested;

    /// Of those, the ones whose winner has gone by.
    private final long[] taken;

    private Settlement(RowKeys keys, long duplicates, KeyRun contested, KeyRun displaced) {
        this.keys = keys;
        this.duplicates = duplicates;
        this.contested = contested;
        this.displaced = displaced;
        taken = new long[Math.toIntExact(Math.ceilDiv(contested.size(), Long.SIZE))];
    }

    /// Picks the winners among the claims, and enters them into the index.
    ///
    /// @param winsTies whether a row replaces its very self, as it does in a reload
    public static Settlement of(
            TableRecipe table, Claims claims, int input, boolean winsTies, KeyIndex index, Path scratch)
            throws IOException {
        try (claims;
                KeyRunWriter winners = new KeyRunWriter(scratch);
                KeyRunWriter contested = new KeyRunWriter(scratch);
                KeyRunWriter displaced = new KeyRunWriter(scratch)) {
            Judge judge = new Judge(index, input, winsTies);
            KeyMerge.forEachBlock(claims.runs(), entries -> {
                judge.decide(entries);
                winners.add(judge.winners);
                contested.add(judge.contested);
                displaced.add(judge.displaced);
            });

            KeyRun won = winners.finish();
            Settlement settlement = new Settlement(
                    new RowKeys(table, table.schema()),
                    claims.rows() - won.size(),
                    contested.finish(),
                    displaced.finish());
            index.add(input, won);
            return settlement;
        }
    }

    private static final class Judge {
        final KeyBlock winners = new KeyBlock(0);
        final KeyBlock contested = new KeyBlock(0);
        final KeyBlock displaced = new KeyBlock(0);
        private final KeyBlock best = new KeyBlock(0);
        private final BitSet repeated = new BitSet();
        private final KeyIndex index;
        private final int input;
        private final boolean winsTies;

        Judge(KeyIndex index, int input, boolean winsTies) {
            this.index = index;
            this.input = input;
            this.winsTies = winsTies;
        }

        void decide(KeyBlock entries) {
            for (KeyBlock block : List.of(best, winners, contested, displaced)) block.clear();
            repeated.clear();
            for (int from = 0, to; from < entries.size(); from = to) {
                to = entries.endOfKey(from);
                if (to - from > 1) repeated.set(best.size());
                best.add(entries, entries.best(from, to));
            }
            KeyBlock held = index.find(best);
            for (int entry = 0; entry < best.size(); entry++) {
                boolean wins =
                        KeyIndex.takes(best, held, entry) || (winsTies && best.compareRank(entry, held, entry) == 0);
                if (wins) {
                    best.setInput(entry, input);
                    winners.add(best, entry);
                    if (KeyIndex.has(held, entry)) displaced.add(held, entry);
                }
                if (!wins || repeated.get(entry)) contested.add(best, entry);
            }
        }
    }

    /// How many of the input's rows lose.
    public long duplicates() {
        return duplicates;
    }

    /// The entries of the table's rows that these replace. The caller closes it.
    KeyRun displaced() {
        return displaced;
    }

    /// The winners among some of the input's stored rows. Each row is shown once.
    public Batch winners(Batch rows) {
        if (contested.size() == 0) return rows;
        KeyBlock entries = keys.of(rows);
        long[] places = contested.find(entries);
        KeyBlock winner = new KeyBlock(1);
        return rows.where(row -> {
            long place = places[row];
            if (place < 0) return true;
            contested.copy(place, winner, 0);
            int word = (int) (place / Long.SIZE);
            if (!KeyIndex.has(winner, 0)
                    || entries.compareRank(row, winner, 0) != 0
                    || (taken[word] >>> place & 1) != 0) return false;
            taken[word] |= 1L << place;
            return true;
        });
    }

    @Override
    public void close() throws IOException {
        contested.close();
    }
}
