package dev.wayload.internal.clickhouse;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DependenciesTest {
    @Test
    void theClientBringsNoSecondZstd() {
        assertThat(getClass().getClassLoader().resources("com/github/luben/zstd/Zstd.class"))
                .hasSize(1);
    }
}
