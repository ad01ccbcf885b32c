package dev.wayload.internal.clickhouse;

import dev.wayload.internal.server.Address;
import dev.wayload.internal.server.ServerStore;
import dev.wayload.internal.store.Store;
import java.util.List;

/// Answers to `clickhouse+http(s)://host:port/database`.
public final class ClickHouseProvider implements Store.Provider {
    @Override
    public List<String> schemes() {
        return List.of("clickhouse");
    }

    @Override
    public Store at(String text) {
        Address address = Address.parse(text, List.of());
        return new ServerStore(address, new ClickHouseServer(new Database(address)));
    }
}
