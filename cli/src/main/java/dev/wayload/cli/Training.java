package dev.wayload.cli;

import java.util.List;

/// A step of the launcher's build: runs every command once, so that Java can cache the classes that they load and
/// the profiles of their hot methods.
public final class Training {
    private Training() {}

    /// Takes a scratch folder.
    public static void main(String[] arguments) {
        String lake = arguments[0] + "/lake";
        String archives = arguments[0] + "/archives";
        List<List<String>> commands = List.of(
                List.of("demo", arguments[0]),
                List.of("run", "mvg", archives, "--to", lake, "--reload", "--memory", "1g", "--json"),
                List.of("run", "mvg", archives, "--to", lake),
                List.of("query", lake, "FROM rejects LIMIT 1", "--format", "json"),
                List.of("export", lake, "FROM rejects", "--out", arguments[0] + "/rejects.csv"),
                List.of("status", lake),
                List.of("verify", lake),
                List.of("unload", lake, "1"),
                List.of("recipes"),
                List.of("--version"),
                List.of("--help"));
        Streams streams = Streams.ofProcess();
        for (List<String> command : commands) {
            int status = Main.execute(streams, command.toArray(new String[0]));
            if (status != 0) System.exit(status);
        }
    }
}
