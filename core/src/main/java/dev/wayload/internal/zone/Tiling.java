package dev.wayload.internal.zone;

import org.locationtech.jts.geom.Envelope;

/// Cells over the bounds of some zones, counted from the south-west. A rim of tiles lies around the bounds, and
/// takes in all points beyond them.
///
/// Tiles of 16 by 16 cells let the index keep one entry for a wide area without borders.
final class Tiling {
    private static final int TILE_BITS = 4;
    static final int CELLS_PER_TILE_SIDE = 1 << TILE_BITS;
    static final int CELLS_PER_TILE = CELLS_PER_TILE_SIDE * CELLS_PER_TILE_SIDE;

    /// The entries of all tiles then fit the second-level cache.
    static final int TILES_PER_SIDE = 256;

    static final int TILES = TILES_PER_SIDE * TILES_PER_SIDE;

    private static final int IN_TILE = CELLS_PER_TILE_SIDE - 1;
    private static final int LAST_CELL = TILES_PER_SIDE * CELLS_PER_TILE_SIDE - 1;

    /// More than a tile, so that no border touches the rim.
    private static final int MARGIN_CELLS = CELLS_PER_TILE_SIDE + 1;

    /// Cells stay far wider than the rounding of degrees.
    private static final double MIN_SPAN_DEGREES = 1e-4;

    private final double west;
    private final double south;
    private final double cellsPerLon;
    private final double cellsPerLat;

    Tiling(Envelope bounds) {
        cellsPerLon = (LAST_CELL - 2 * MARGIN_CELLS) / Math.max(bounds.getWidth(), MIN_SPAN_DEGREES);
        cellsPerLat = (LAST_CELL - 2 * MARGIN_CELLS) / Math.max(bounds.getHeight(), MIN_SPAN_DEGREES);
        west = bounds.getMinX() - MARGIN_CELLS / cellsPerLon;
        south = bounds.getMinY() - MARGIN_CELLS / cellsPerLat;
    }

    /// In cells, with their fraction.
    double x(double lon) {
        return (lon - west) * cellsPerLon;
    }

    double y(double lat) {
        return (lat - south) * cellsPerLat;
    }

    /// The column or row of cells at [#x] or [#y]. NaN lies on the rim.
    static int whole(double cells) {
        return Math.max(0, Math.min(LAST_CELL, (int) cells));
    }

    /// A cell's number: that of its tile, then its row and column in the tile.
    static int cell(int column, int row) {
        int tile = (row >> TILE_BITS) * TILES_PER_SIDE + (column >> TILE_BITS);
        return (tile << (2 * TILE_BITS)) | ((row & IN_TILE) << TILE_BITS) | (column & IN_TILE);
    }

    static int tile(int cell) {
        return cell >> (2 * TILE_BITS);
    }

    /// About how many tiles a line of this length crosses.
    int tilesAlong(double degrees) {
        return (int) (degrees * (cellsPerLon + cellsPerLat) / 2 / CELLS_PER_TILE_SIDE);
    }

    /// A tile in degrees, with a cell to spare on each side.
    Envelope around(int tile) {
        int column = tile % TILES_PER_SIDE * CELLS_PER_TILE_SIDE;
        int row = tile / TILES_PER_SIDE * CELLS_PER_TILE_SIDE;
        return new Envelope(
                west + (column - 1) / cellsPerLon,
                west + (column + CELLS_PER_TILE_SIDE + 1) / cellsPerLon,
                south + (row - 1) / cellsPerLat,
                south + (row + CELLS_PER_TILE_SIDE + 1) / cellsPerLat);
    }
}
