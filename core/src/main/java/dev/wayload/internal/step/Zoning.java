package dev.wayload.internal.step;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.recipe.Step;
import dev.wayload.internal.zone.ZoneIndex;
import dev.wayload.internal.zone.ZoneTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// Gives rows the properties of their zones.
public record Zoning(Step.Zone step, ZoneTable zones, TableSchema working) {
    /// Takes a batch through this step alone.
    public Rows apply(Batch batch) {
        Rows rows = new Rows(batch, 0);
        apply(rows);
        return rows;
    }

    void apply(Rows rows) {
        Batch batch = rows.batch();
        List<Column> gaps = new ArrayList<>();
        for (Step.Zone.Property property : step.properties()) {
            if (property.fills() && batch.column(place(property)).hasNulls()) gaps.add(batch.column(place(property)));
        }
        if (gaps.isEmpty() && step.addedColumns() == 0) return;

        int lon = working.indexOf(step.position().lon());
        int lat = working.indexOf(step.position().lat());
        int[] zoneOfRow =
                zones.locate(batch.rows(), batch.column(lon), working.type(lon), batch.column(lat), working.type(lat));
        rows.misses()
                .merge(
                        step.name(),
                        step.addedColumns() > 0 ? misses(zoneOfRow) : missesAmong(gaps, zoneOfRow),
                        Long::sum);

        Batch found = propertiesOf(zoneOfRow);
        for (int i = 0; i < step.properties().size(); i++) {
            Step.Zone.Property property = step.properties().get(i);
            int place = place(property);
            rows.set(
                    place,
                    property.fills() ? filled(batch.column(place), found.column(i), batch.rows()) : found.column(i));
        }
    }

    private int place(Step.Zone.Property property) {
        return working.indexOf(property.column().name());
    }

    private static long misses(int[] zoneOfRow) {
        long misses = 0;
        for (int zone : zoneOfRow) misses += zone >>> 31;
        return misses;
    }

    /// A row that has nothing to fill needs no zone.
    private static long missesAmong(List<Column> gaps, int[] zoneOfRow) {
        long misses = 0;
        for (int row = 0; row < zoneOfRow.length; row++) {
            if (zoneOfRow[row] != ZoneIndex.NO_ZONE) continue;
            boolean needed = false;
            for (int i = 0; i < gaps.size(); i++) needed |= gaps.get(i).isNull(row);
            if (needed) misses++;
        }
        return misses;
    }

    /// Rows of one zone share their cells, and only the zones that occur get one. The array becomes their index.
    private Batch propertiesOf(int[] zoneOfRow) {
        // Zones and cells are shifted by one here, so that NO_ZONE has a place and 0 means no cell yet.
        int[] cellOfZone = new int[zones.properties().rows() + 1];
        int[] zoneOfCell = new int[Math.min(cellOfZone.length, zoneOfRow.length)];
        int cells = 0;
        for (int row = 0; row < zoneOfRow.length; row++) {
            int zone = zoneOfRow[row];
            if (cellOfZone[zone + 1] == 0) {
                zoneOfCell[cells++] = zone;
                cellOfZone[zone + 1] = cells;
            }
            zoneOfRow[row] = cellOfZone[zone + 1] - 1;
        }
        return zones.properties().spread(Arrays.copyOf(zoneOfCell, cells), zoneOfRow);
    }

    private static Column filled(Column own, Column found, int rows) {
        if (!own.hasNulls() || found.cells().isAllNull()) return own;
        if (own.cells().isAllNull()) return found;
        CellGrid grid = new CellGrid(1);
        grid.addRows(rows);
        for (int row = 0; row < rows; row++) grid.column(0).copy(row, own.isNull(row) ? found : own, row);
        return grid.toColumn(0, null);
    }
}
