package dev.wayload.internal.step;

import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.sql.SqlEngine;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;

/// Takes rows through stages, on any thread. Formulas that follow each other are computed by one query.
final class StageChain {
    private final SqlEngine engine;
    private final List<Link> links = new ArrayList<>();
    private final Deque<CellGrid> grids = new ConcurrentLinkedDeque<>();
    private int mostFormulas;

    private interface Action {
        void apply(Rows rows, InputMemory.Turn turn, CellGrid scratch) throws IOException;
    }

    /// Does the work of the stages in `[from, to)`.
    private record Link(int from, int to, Action action) {}

    StageChain(List<Stage> stages, SqlEngine engine) {
        this.engine = engine;
        List<Formula> fused = new ArrayList<>();
        for (int index = 0; index < stages.size(); index++) {
            switch (stages.get(index).work()) {
                case Stage.InSql(Formula formula) -> {
                    fused.add(formula);
                    if (!formula.castsFaithfully()) endProjection(fused, index + 1);
                }
                case Stage.InJava work -> {
                    endProjection(fused, index);
                    links.add(new Link(index, index + 1, (rows, turn, _) -> work.apply(rows, turn)));
                }
            }
        }
        endProjection(fused, stages.size());
    }

    private void endProjection(List<Formula> fused, int end) {
        if (fused.isEmpty()) return;
        Projection projection = new Projection(List.copyOf(fused));
        links.add(new Link(
                end - fused.size(), end, (rows, _, scratch) -> projection.apply(rows, engine.session(), scratch)));
        mostFormulas = Math.max(mostFormulas, fused.size());
        fused.clear();
    }

    /// @param seen takes the number of rows that each stage is given
    void apply(Rows rows, InputMemory.Turn turn, long[] seen) throws IOException {
        CellGrid scratch = Objects.requireNonNullElseGet(grids.poll(), () -> new CellGrid(mostFormulas));
        for (Link link : links) {
            if (rows.batch().rows() == 0) break;
            Arrays.fill(seen, link.from, link.to, rows.batch().rows());
            link.action.apply(rows, turn, scratch);
        }
        grids.push(scratch);
    }
}
