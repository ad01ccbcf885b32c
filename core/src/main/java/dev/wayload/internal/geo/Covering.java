package dev.wayload.internal.geo;

import com.google.common.geometry.S2Cell;
import com.google.common.geometry.S2CellId;
import com.google.common.geometry.S2LatLng;
import com.google.common.geometry.S2LatLngRect;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Envelope;

/// Finds the S2 cells in which a region's points can lie.
///
/// S2's own polygons have geodesic edges, which leave out points that a straight edge takes in. So each cell's bounding
/// rectangle is tested against the region in the plane.
final class Covering {
    /// DuckDB compares every row group with every cell of a list.
    private static final int MAX_CELLS = 2048;

    /// About 11 m: more than a 32-bit float moves a point across a bound.
    private static final S2LatLng MARGIN = S2LatLng.fromDegrees(1e-4, 1e-4);

    private Covering() {}

    /// The cells in order: at `level`, or at the finest level before it at which they are few enough. Never empty.
    static List<S2CellId> of(Region region, int level) {
        List<S2CellId> cells = meeting(region, List.of(S2CellId.FACE_CELLS));
        while (cells.getFirst().level() < level) {
            List<S2CellId> children = new ArrayList<>();
            for (S2CellId cell : cells) cell.children().forEach(children::add);
            List<S2CellId> finer = meeting(region, children);
            if (finer.size() > MAX_CELLS) break;
            cells = finer;
        }
        return cells;
    }

    private static List<S2CellId> meeting(Region region, List<S2CellId> cells) {
        return cells.stream().filter(cell -> meets(region, cell)).toList();
    }

    private static boolean meets(Region region, S2CellId cell) {
        S2LatLngRect bound = new S2Cell(cell).getRectBound().expanded(MARGIN);
        double west = bound.lngLo().degrees();
        double east = bound.lngHi().degrees();
        double south = bound.latLo().degrees();
        double north = bound.latHi().degrees();
        if (west <= east) return region.meets(new Envelope(west, east, south, north));
        return region.meets(new Envelope(west, Box.MAX_LON, south, north))
                || region.meets(new Envelope(-Box.MAX_LON, east, south, north));
    }
}
