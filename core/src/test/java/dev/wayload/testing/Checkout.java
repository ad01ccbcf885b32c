package dev.wayload.testing;

import java.nio.file.Path;

/// Finds files of the project. Tests run in their module's folder.
public final class Checkout {
    private Checkout() {}

    public static Path resolve(String path) {
        return Path.of("..", path).toAbsolutePath().normalize();
    }
}
