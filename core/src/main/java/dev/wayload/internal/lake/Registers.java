package dev.wayload.internal.lake;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.store.Register;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/// The part of the catalog that stores each [Register]. One is read when it is first asked for.
final class Registers {
    private final Sqlite sqlite;
    private final Map<String, Register> read = new HashMap<>();
    /// By register, the last number that the catalog has.
    private final Map<String, Integer> stored = new HashMap<>();

    Registers(Sqlite sqlite) {
        this.sqlite = sqlite;
    }

    /// @param table the one that lists it
    Register of(String table) throws IOException {
        Register known = read.get(table);
        if (known != null) return known;
        Register register = new Register();
        String sql = "SELECT text FROM register WHERE table_name = ? ORDER BY number";
        stored.put(
                table,
                sqlite.query(sql, row -> register.add(row.getBytes(1)), table).size());
        read.put(table, register);
        return register;
    }

    /// Stores the numbers that have been given since the last commit, within this one's transaction.
    void save() throws IOException {
        for (Map.Entry<String, Register> register : read.entrySet()) {
            String table = register.getKey();
            int number = requireNonNull(stored.get(table));
            for (byte[] text : register.getValue().after(number))
                sqlite.update("INSERT INTO register VALUES (?, ?, ?)", table, ++number, text);
            stored.put(table, number);
        }
    }
}
