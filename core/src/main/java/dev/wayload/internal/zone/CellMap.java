package dev.wayload.internal.zone;

import dev.wayload.internal.geo.Polygons;
import java.util.Arrays;
import java.util.List;
import org.locationtech.jts.geom.Polygon;

/// What is known about each cell of a [Tiling]: that a border touches it, or the zone of all its points.
///
/// Building it only traces the borders. Neighbouring cells without a border have the same zone, so the first point that
/// falls among them settles them all. Threads need no lock for that: they can only write the same value, and one that
/// misses a write repeats the work.
final class CellMap {
    static final int UNSETTLED = 0;
    static final int BORDER = 1;

    /// An entry from here on is a zone plus [#FIRST_ZONE].
    static final int FIRST_SETTLED = 2;

    static final int FIRST_ZONE = FIRST_SETTLED - ZoneIndex.NO_ZONE;

    private static final int MOST_ENTRIES = Tiling.TILES * (1 + Tiling.CELLS_PER_TILE);

    /// In cells. An edge marks all that it comes this near, which is a million times the rounding of its position.
    private static final double REACH = 1e-6;

    /// An entry for each tile, then blocks with one for each cell of a tile that a border touches. Such a tile's own
    /// entry is the complement of its block's start.
    private int[] entries;

    private int size = Tiling.TILES;

    CellMap(Tiling tiling, List<Polygon> polygons) {
        // Fresh memory is slow to get, so this aims near the need: most borders belong to two zones.
        double degrees = 0;
        for (Polygon polygon : polygons) degrees += polygon.getLength();
        entries = new int[size + Math.min(Tiling.TILES, tiling.tilesAlong(degrees * 2 / 3)) * Tiling.CELLS_PER_TILE];
        for (Polygon polygon : polygons) {
            double[] edges = Polygons.edgesOf(polygon);
            for (int at = 0; at < edges.length; at += Polygons.EDGE_NUMBERS)
                trace(tiling.x(edges[at]), tiling.y(edges[at + 1]), tiling.x(edges[at + 2]), tiling.y(edges[at + 3]));
        }
    }

    private void trace(double fromX, double fromY, double toX, double toY) {
        int lastRow = (int) (Math.max(fromY, toY) + REACH);
        for (int row = (int) (Math.min(fromY, toY) - REACH); row <= lastRow; row++) {
            double entersAt = fromY == toY ? 0 : share(row - REACH, fromY, toY);
            double leavesAt = fromY == toY ? 1 : share(row + 1 + REACH, fromY, toY);
            double entersX = fromX + entersAt * (toX - fromX);
            double leavesX = fromX + leavesAt * (toX - fromX);
            int lastColumn = (int) (Math.max(entersX, leavesX) + REACH);
            for (int column = (int) (Math.min(entersX, leavesX) - REACH); column <= lastColumn; column++)
                markBorder(Tiling.cell(column, row));
        }
    }

    /// How far along an edge it is nearest to `y`, from 0 to 1.
    private static double share(double y, double fromY, double toY) {
        double share = (y - fromY) / (toY - fromY);
        return share < 0 ? 0 : share > 1 ? 1 : share;
    }

    private void markBorder(int cell) {
        int tile = Tiling.tile(cell);
        if (entries[tile] == UNSETTLED) {
            if (size == entries.length) entries = Arrays.copyOf(entries, Math.min(2 * size, MOST_ENTRIES));
            entries[tile] = ~size;
            size += Tiling.CELLS_PER_TILE;
        }
        entries[place(cell)] = BORDER;
    }

    /// The index of a cell's entry, which may be that of its whole tile. A branch here would often be mispredicted.
    int place(int cell) {
        int tile = Tiling.tile(cell);
        int entry = entries[tile];
        int isSplit = entry >> 31; // all ones or none
        return tile + ((~entry + (cell & (Tiling.CELLS_PER_TILE - 1)) - tile) & isSplit);
    }

    int entry(int place) {
        return entries[place];
    }

    /// Gives an unsettled entry its zone, and with it all that it reaches without crossing a border or, if it is a
    /// cell's, leaving the tile.
    void settle(int place, int zone) {
        boolean isTile = place < Tiling.TILES;
        int side = isTile ? Tiling.TILES_PER_SIDE : Tiling.CELLS_PER_TILE_SIDE;
        int first = place & -(side * side);
        int[] seeds = new int[Tiling.CELLS_PER_TILE_SIDE];
        int count = 0;
        seeds[count++] = place;
        while (count > 0) {
            int from = seeds[--count];
            if (entries[from] != UNSETTLED) continue;
            int rowStart = from & -side;
            int to = from + 1;
            while (from > rowStart && entries[from - 1] == UNSETTLED) from--;
            while (to < rowStart + side && entries[to] == UNSETTLED) to++;
            Arrays.fill(entries, from, to, zone + FIRST_ZONE);
            for (int step = -side; step <= side; step += 2 * side) {
                if (rowStart + step < first || rowStart + step >= first + side * side) continue;
                for (int at = from + step; at < to + step; at++) {
                    if (entries[at] != UNSETTLED || (at > from + step && entries[at - 1] == UNSETTLED)) continue;
                    if (count == seeds.length) seeds = Arrays.copyOf(seeds, 2 * count);
                    seeds[count++] = at;
                }
            }
        }
    }
}
