package dev.wayload.internal.zone;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.index.strtree.STRtree;

/// Finds the first zone that covers a point, exactly as JTS would. Any number of threads may ask it.
///
/// Most points take two reads of a [CellMap]. Only one in a cell that a border touches is tested against polygons.
public final class ZoneIndex {
    public static final int NO_ZONE = -1;

    /// Where a tile has more polygons than this, the tree finds a point's faster than a scan of their boxes.
    private static final int MOST_TO_SCAN = 256;

    private final Tiling tiling;
    private final CellMap cells;
    private final STRtree parts = new STRtree();

    /// For each tile that has been asked about, the parts whose boxes meet it.
    private final AtomicReferenceArray<Part @Nullable []> partsOfTile = new AtomicReferenceArray<>(Tiling.TILES);

    private record Part(int zone, Outline outline) implements Comparable<Part> {
        @Override
        public int compareTo(Part other) {
            return Integer.compare(zone, other.zone);
        }
    }

    /// Takes the valid polygons of each zone, which may overlap.
    public ZoneIndex(List<List<Polygon>> zones) {
        Envelope bounds = new Envelope();
        List<Polygon> all = new ArrayList<>();
        for (int zone = 0; zone < zones.size(); zone++) {
            for (Polygon polygon : zones.get(zone)) {
                parts.insert(polygon.getEnvelopeInternal(), new Part(zone, new Outline(polygon)));
                bounds.expandToInclude(polygon.getEnvelopeInternal());
                all.add(polygon);
            }
        }
        parts.build();
        tiling = new Tiling(bounds);
        cells = new CellMap(tiling, all);
    }

    /// Puts the zone of each of the first `count` points, or [#NO_ZONE], into `zones` from `at` on. NaN has none.
    public void locate(double[] lons, double[] lats, int count, int[] zones, int at) {
        // Short loops without branches let many reads from memory overlap.
        for (int i = 0; i < count; i++)
            zones[at + i] = Tiling.cell(Tiling.whole(tiling.x(lons[i])), Tiling.whole(tiling.y(lats[i])));
        for (int i = at; i < at + count; i++) zones[i] = cells.place(zones[i]);
        for (int i = at; i < at + count; i++) zones[i] = cells.entry(zones[i]) - CellMap.FIRST_ZONE;
        for (int i = 0; i < count; i++) if (zones[at + i] < NO_ZONE) zones[at + i] = findOut(lons[i], lats[i]);
    }

    private int findOut(double lon, double lat) {
        int cell = Tiling.cell(Tiling.whole(tiling.x(lon)), Tiling.whole(tiling.y(lat)));
        int place = cells.place(cell);
        int entry = cells.entry(place);
        if (entry >= CellMap.FIRST_SETTLED) return entry - CellMap.FIRST_ZONE;
        int zone = firstCovering(Tiling.tile(cell), lon, lat);
        if (entry == CellMap.UNSETTLED) cells.settle(place, zone);
        return zone;
    }

    private int firstCovering(int tile, double lon, double lat) {
        Part[] near = partsOfTile.get(tile);
        if (near == null) {
            near = partsMeeting(tiling.around(tile));
            partsOfTile.set(tile, near);
        }
        if (near.length > MOST_TO_SCAN) near = partsMeeting(new Envelope(lon, lon, lat, lat));
        for (Part part : near) if (part.outline.covers(lon, lat)) return part.zone;
        return NO_ZONE;
    }

    /// In the order of their zones.
    private Part[] partsMeeting(Envelope box) {
        List<?> found = parts.query(box);
        Part[] sorted = new Part[found.size()];
        for (int i = 0; i < sorted.length; i++) sorted[i] = (Part) found.get(i);
        Arrays.sort(sorted);
        return sorted;
    }
}
