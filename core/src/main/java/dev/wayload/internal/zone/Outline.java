package dev.wayload.internal.zone;

import dev.wayload.internal.geo.Polygons;
import org.locationtech.jts.algorithm.CGAlgorithmsDD;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Polygon;

/// The edges of one valid polygon, sorted into horizontal bands so that a point meets only a few of them.
final class Outline {
    private static final int EDGE_NUMBERS = Polygons.EDGE_NUMBERS;

    private final Envelope bounds;
    private final int bands;
    private final double bandsPerDegree;

    /// For each band, and one more, where its edges start in `edges`.
    private final int[] starts;

    /// The longitude and latitude of an edge's start, then of its end. An edge stands in each band that it reaches.
    private final double[] edges;

    Outline(Polygon polygon) {
        bounds = polygon.getEnvelopeInternal();
        double[] all = Polygons.edgesOf(polygon);
        double climb = 0;
        for (int at = 0; at < all.length; at += EDGE_NUMBERS) climb += Math.abs(all[at + 3] - all[at + 1]);
        // A band is as high as the average edge, so that even a zigzag stands in only two bands for each edge.
        bands = Math.max(1, (int) (bounds.getHeight() / climb * all.length / EDGE_NUMBERS));
        bandsPerDegree = bands / bounds.getHeight();
        starts = new int[bands + 1];
        for (int at = 0; at < all.length; at += EDGE_NUMBERS) count(band(all[at + 1]), band(all[at + 3]));
        for (int band = 1; band <= bands; band++) starts[band] += starts[band - 1];
        edges = new double[starts[bands]];
        for (int at = 0; at < all.length; at += EDGE_NUMBERS) file(all, at, band(all[at + 1]), band(all[at + 3]));
    }

    private void count(int fromBand, int toBand) {
        for (int band = Math.min(fromBand, toBand); band <= Math.max(fromBand, toBand); band++)
            starts[band] += EDGE_NUMBERS;
    }

    /// Bands fill from their ends, which so become their starts.
    private void file(double[] all, int at, int fromBand, int toBand) {
        for (int band = Math.min(fromBand, toBand); band <= Math.max(fromBand, toBand); band++) {
            starts[band] -= EDGE_NUMBERS;
            System.arraycopy(all, at, edges, starts[band], EDGE_NUMBERS);
        }
    }

    private int band(double lat) {
        return Math.min(bands - 1, (int) ((lat - bounds.getMinY()) * bandsPerDegree));
    }

    /// Whether the point is inside or on an edge. It counts the edges east of the point, and tells an edge's sides
    /// apart as JTS does.
    boolean covers(double lon, double lat) {
        if (!bounds.covers(lon, lat)) return false;
        int band = band(lat);
        boolean inside = false;
        for (int at = starts[band]; at < starts[band + 1]; at += EDGE_NUMBERS) {
            double fromLon = edges[at];
            double fromLat = edges[at + 1];
            double toLon = edges[at + 2];
            double toLat = edges[at + 3];
            if (lon > fromLon && lon > toLon) continue;
            boolean endsAbove = toLat > lat;
            if (endsAbove != (fromLat > lat)) {
                int side = CGAlgorithmsDD.orientationIndex(fromLon, fromLat, toLon, toLat, lon, lat);
                if (side == Orientation.COLLINEAR) return true;
                inside ^= (side == Orientation.LEFT) == endsAbove;
            } else if (lat == toLat && (lon == toLon || (lat == fromLat && lon >= Math.min(fromLon, toLon)))) {
                return true; // on a corner or a level edge
            }
        }
        return inside;
    }
}
