package dev.wayload.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Fault;
import dev.wayload.testing.ServerKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClickHouseGatewayTest {
    /// The client library sends the request again by itself.
    @Test
    void aPartitionIsAttachedOnceThoughAGatewayAnswers503(@TempDir Path temp) throws IOException {
        Launcher.build(temp);
        AtomicBoolean struck = new AtomicBoolean();
        try (ServerRehearsal rehearsal = new ServerRehearsal(ServerKind.CLICKHOUSE, temp)) {
            rehearsal
                    .run(Fault.denyReply()
                            .onceAt(request ->
                                    request.text().contains("ATTACH PARTITION ID") && !struck.getAndSet(true)))
                    .expect(0);
            assertThat(struck).isTrue();
            rehearsal.assertLoaded();
        }
    }
}
