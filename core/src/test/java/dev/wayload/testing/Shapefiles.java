package dev.wayload.testing;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;

/// Writes small Shapefiles, whose zones have the text field `NAME` and the number field `CODE`, which counts from 1.
public final class Shapefiles {
    public static final String DEGREES =
            "GEOGCS[\"GCS_WGS_1984\",DATUM[\"D_WGS_1984\",SPHEROID[\"WGS_1984\",6378137.0,298.257223563]],PRIMEM[\"Greenwich\",0.0],UNIT[\"Degree\",0.0174532925199433]]";

    private static final int WIDTH = 12;

    /// A zone, whose rings each list x and y in turn.
    public record Shape(String name, List<double[]> rings) {}

    private Shapefiles() {}

    /// A shell.
    public static double[] clockwise(double west, double south, double side) {
        return new double[] {west, south, west, south + side, west + side, south + side, west + side, south, west, south
        };
    }

    /// A hole.
    public static double[] anticlockwise(double west, double south, double side) {
        return new double[] {west, south, west + side, south, west + side, south + side, west, south + side, west, south
        };
    }

    /// The files `zones.shp`, `zones.dbf` and `zones.prj`.
    public static Dump of(String prj, Charset charset, Shape... shapes) {
        return Dump.of("zones.prj", prj).with("zones.shp", shp(shapes)).with("zones.dbf", dbf(shapes, charset));
    }

    public static byte[] shp(Shape... shapes) {
        ByteBuffer file = ByteBuffer.allocate(1 << 14).putInt(9994).position(100);
        for (Shape shape : shapes) {
            int start = file.position();
            file.position(start + 8).order(ByteOrder.LITTLE_ENDIAN).putInt(shape.rings.isEmpty() ? 0 : 5);
            if (!shape.rings.isEmpty()) putRings(shape.rings, file);
            file.order(ByteOrder.BIG_ENDIAN).putInt(start + 4, (file.position() - start - 8) / 2);
        }
        return Arrays.copyOf(file.putInt(24, file.position() / 2).array(), file.position());
    }

    private static void putRings(List<double[]> rings, ByteBuffer file) {
        file.put(new byte[32])
                .putInt(rings.size())
                .putInt(rings.stream().mapToInt(ring -> ring.length / 2).sum());
        int first = 0;
        for (double[] ring : rings) {
            file.putInt(first);
            first += ring.length / 2;
        }
        for (double[] ring : rings) for (double number : ring) file.putDouble(number);
    }

    private static byte[] dbf(Shape[] shapes, Charset charset) {
        ByteBuffer file =
                ByteBuffer.allocate(97 + shapes.length * (1 + 2 * WIDTH)).order(ByteOrder.LITTLE_ENDIAN);
        file.putInt(3).putInt(shapes.length).putShort((short) 97).putShort((short) (1 + 2 * WIDTH));
        file.put(32, "NAME\0\0\0\0\0\0\0C".getBytes(charset)).put(48, (byte) WIDTH);
        file.put(64, "CODE\0\0\0\0\0\0\0N".getBytes(charset)).put(80, (byte) WIDTH);
        file.position(96).put((byte) '\r');
        for (int i = 0; i < shapes.length; i++) {
            file.put((" " + shapes[i].name + " ".repeat(WIDTH)).getBytes(charset), 0, 1 + WIDTH);
            file.put(("   " + (i + 1) + ".0000000").getBytes(charset));
        }
        return file.array();
    }
}
