package dev.wayload.internal.geo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.testing.Shapefiles;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Polygon;

class ReprojectionTest {
    private static final String NAD83 =
            "GEOGCS['GCS_North_American_1983',DATUM['D_North_American_1983',SPHEROID['GRS_1980',6378137.0,298.257222101]],PRIMEM['Greenwich',0.0],UNIT['Degree',0.0174532925199433]]";
    private static final String BRITISH_GRID = """
            PROJCS['British_National_Grid',GEOGCS['GCS_OSGB_1936',DATUM['D_OSGB_1936',
            SPHEROID['Airy_1830',6377563.396,299.3249646]%s],PRIMEM['Greenwich',0.0],UNIT['Degree',0.0174532925199433]],
            PROJECTION['Transverse_Mercator'],PARAMETER['False_Easting',400000.0],PARAMETER['False_Northing',-100000.0],
            PARAMETER['Central_Meridian',-2.0],PARAMETER['Scale_Factor',0.9996012717],
            PARAMETER['Latitude_Of_Origin',49.0],UNIT['Meter',1.0]]""";

    /// The expected degrees are PROJ's.
    static Stream<Arguments> systems() {
        return Stream.of(
                Arguments.of(NAD83, -73.98, 40.75, -73.98, 40.75),
                Arguments.of(
                        "GEOGCS['WGS 84',DATUM['WGS_1984',SPHEROID['WGS 84',6378137,298.257223563]],PRIMEM['Greenwich',0],UNIT['degree',0.0174532925199433],AXIS['Latitude',NORTH],AXIS['Longitude',EAST],AUTHORITY['EPSG','4326']]",
                        11.5,
                        48.1,
                        11.5,
                        48.1),
                Arguments.of("PROJCS['Long_Island'," + NAD83 + """
                        ,PROJECTION['Lambert_Conformal_Conic'],PARAMETER['False_Easting',984250.0],
                        PARAMETER['False_Northing',0.0],PARAMETER['Central_Meridian',-74.0],
                        PARAMETER['Standard_Parallel_1',40.66666666666666],PARAMETER['Standard_Parallel_2',41.03333333333333],
                        PARAMETER['Latitude_Of_Origin',40.16666666666666],UNIT['Foot_US',0.3048006096012192]]""", 990_000, 215_000, -73.9792452, 40.7567999),
                Arguments.of(
                        "PROJCS['Web_Mercator'," + Shapefiles.DEGREES + """
                        ,PROJECTION['Mercator_Auxiliary_Sphere'],PARAMETER['False_Easting',0.0],
                        PARAMETER['False_Northing',0.0],PARAMETER['Central_Meridian',0.0],PARAMETER['Standard_Parallel_1',0.0],
                        PARAMETER['Auxiliary_Sphere_Type',0.0],UNIT['Meter',1.0]]""",
                        1_290_000,
                        6_130_000,
                        11.5882672,
                        48.1389358),
                Arguments.of(
                        BRITISH_GRID.replace("%s", ",TOWGS84[446.448,-125.157,542.06,0.15,0.247,0.842,-20.489]"),
                        530_000,
                        180_000,
                        -0.1283539,
                        51.5039908));
    }

    @ParameterizedTest
    @MethodSource("systems")
    void givesDegrees(String prj, double x, double y, double lon, double lat) throws BadShapesException {
        Polygon square = (Polygon) Region.SHAPES.toGeometry(new Envelope(x, x + 1, y, y + 1));

        Coordinate corner =
                Reprojection.from(prj.replace('\'', '"')).apply(square).getCoordinate();

        assertThat(corner.distance(new Coordinate(lon, lat))).as("%s", corner).isLessThan(1e-6);
    }

    @Test
    void refusesAnOldDatumWithoutItsShift() {
        assertThatThrownBy(
                        () -> Reprojection.from(BRITISH_GRID.replace("%s", "").replace('\'', '"')))
                .hasMessageContainingAll("OSGB", "TOWGS84");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "EPSG:2263", "PROJCS[\"cut", "LOCAL_CS[\"Plan\",UNIT[\"Meter\",1.0]]"})
    void refusesWhatIsNoMap(String prj) {
        assertThatThrownBy(() -> Reprojection.from(prj))
                .isInstanceOf(BadShapesException.class)
                .hasMessageContaining("its .prj");
    }
}
