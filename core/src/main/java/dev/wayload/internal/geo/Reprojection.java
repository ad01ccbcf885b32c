package dev.wayload.internal.geo;

import dev.wayload.internal.work.Failures;
import java.text.ParseException;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import org.apache.sis.io.wkt.Convention;
import org.apache.sis.io.wkt.WKTFormat;
import org.apache.sis.referencing.CRS;
import org.apache.sis.referencing.CommonCRS;
import org.apache.sis.referencing.crs.AbstractCRS;
import org.apache.sis.referencing.cs.AxesConvention;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Polygon;
import org.opengis.referencing.crs.CoordinateReferenceSystem;
import org.opengis.referencing.crs.SingleCRS;
import org.opengis.referencing.datum.GeodeticDatum;
import org.opengis.referencing.operation.MathTransform;
import org.opengis.referencing.operation.TransformException;
import org.opengis.util.FactoryException;

/// Turns the coordinates that a `.prj` file describes into longitude and latitude. Only this class uses Apache SIS.
final class Reprojection {
    /// SIS says on standard error that it has no EPSG database, which a `.prj` does not need. Loggers are held weakly.
    private static final Logger SIS_LOG = Logger.getLogger("org.apache.sis");

    /// The equatorial radius of WGS 84 and GRS 80. Datums on them, such as NAD83 and ETRS89, agree to a metre or two.
    private static final double MODERN_RADIUS_METRES = 6_378_137;

    /// These use that radius too, but lie far off.
    private static final Pattern SHIFTED_DATUMS = Pattern.compile("(?i)GGRS|Greek|Israel");

    private final MathTransform transform;

    private Reprojection(MathTransform transform) {
        this.transform = transform;
    }

    static Reprojection from(String prj) throws BadShapesException {
        SIS_LOG.setLevel(Level.OFF);
        WKTFormat format = new WKTFormat(Locale.ROOT, ZoneOffset.UTC);
        format.setConvention(Convention.WKT1);
        try {
            SingleCRS system = format.parseObject(prj) instanceof CoordinateReferenceSystem parsed
                    ? CRS.getHorizontalComponent(parsed)
                    : null;
            if (system == null) throw new BadShapesException("its .prj describes no map of the earth");
            if (!prj.contains("TOWGS84")) requireModern(system);
            // A Shapefile has east first, whatever its .prj says.
            AbstractCRS eastFirst = AbstractCRS.castOrCopy(system).forConvention(AxesConvention.RIGHT_HANDED);
            return new Reprojection(CRS.findOperation(eastFirst, CommonCRS.WGS84.normalizedGeographic(), null)
                    .getMathTransform());
        } catch (ParseException | FactoryException | IllegalArgumentException e) {
            throw new BadShapesException(
                    "its .prj is not understood (" + Failures.reason(e) + "). Convert the Shapefile to WGS 84");
        }
    }

    /// Without the shift from an older datum, every border would silently lie up to hundreds of metres off.
    private static void requireModern(SingleCRS system) throws BadShapesException {
        String name = system.getDatum().getName().getCode();
        if (system.getDatum() instanceof GeodeticDatum datum
                && datum.getEllipsoid().getSemiMajorAxis() == MODERN_RADIUS_METRES
                && !SHIFTED_DATUMS.matcher(name).find()) return;
        throw new BadShapesException("its .prj does not say how the datum " + name
                + " lies to WGS 84, so borders could be off by hundreds of metres. Add TOWGS84[...] to it, or convert"
                + " the Shapefile, as with ogr2ogr -t_srs EPSG:4326");
    }

    /// Changes the polygon, and returns it.
    Polygon apply(Polygon polygon) throws BadShapesException {
        double[] point = new double[2];
        for (Coordinate corner : polygon.getCoordinates()) {
            point[0] = corner.x;
            point[1] = corner.y;
            try {
                transform.transform(point, 0, point, 0, 1);
            } catch (TransformException _) {
                throw new BadShapesException(
                        corner.x + " " + corner.y + " lies outside the map that its .prj describes");
            }
            corner.x = point[0];
            corner.y = point[1];
        }
        polygon.geometryChanged();
        return polygon;
    }
}
