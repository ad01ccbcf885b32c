package dev.wayload.cli;

import static dev.wayload.cli.CommandFixture.wayload;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wayload.testing.Dump;
import dev.wayload.testing.Fault;
import dev.wayload.testing.FaultProxy;
import dev.wayload.testing.Http;
import dev.wayload.testing.Program;
import dev.wayload.testing.ServerKind;
import dev.wayload.testing.UpdateHistory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/// Keyed loads that meet a fault. Each overwrites one file, so its commit adds rows, supersedes others, and retires an
/// input that has rows in a table without a key too.
@ParameterizedClass
@EnumSource(ServerKind.class)
class KeyedFaultsTest {
    private static final int FAULTS = Math.ceilDiv(Integer.getInteger("wayload.faults", 4), 2);
    private static final long SEED = Long.getLong("wayload.seed", 1);
    private static final String RECIPE = Updates.RECIPE + "  log: {files: '*.csv', columns: {amount: int32}}\n";

    @Parameter
    ServerKind kind;

    @TempDir
    Path temp;

    private final List<String> delivered = new ArrayList<>();
    private ServerInspector target;
    private FaultProxy proxy;

    @BeforeEach
    void loadFirstDelivery() {
        target = ServerInspector.ofNewTarget(kind);
        proxy = FaultProxy.before(target.server);
        Dump.write(temp.resolve("updates.yaml"), RECIPE);
        deliver();
        run("").expect(0);
    }

    @AfterEach
    void dropTarget() {
        proxy.close();
        target.drop();
    }

    /// Each delivery is a minute later than the last, so that many of its rows win.
    private void deliver() {
        int round = delivered.size();
        String time = "T%02d:%02d:".formatted(round / 60, round % 60);
        delivered.add(new UpdateHistory(SEED + round, 60)
                .deliveries(round, 2)
                .getFirst()
                .replace("T00:00:", time));
        Dump.write(temp.resolve("in/updates.csv"), delivered.getLast());
    }

    private Program.Result run(String options) {
        return wayload(
                "run", temp.resolve("updates.yaml"), temp.resolve("in"), "--to", proxy.address(target.name) + options);
    }

    private void assertClean() {
        assertThat(Updates.rows(target)).isEqualTo(Updates.inCleanLake(temp, delivered));
        assertThat(target.rows("log")).hasSize((int) delivered.getLast().lines().count() - 1);
        target.assertSound();
    }

    /// The server hears nothing from the first such request on, which to it is a kill. Then the command runs again.
    private void cutOffAndResume(Predicate<FaultProxy.Request> first) {
        deliver();
        AtomicBoolean gone = new AtomicBoolean();
        proxy.inject((request, server) -> {
            if (first.test(request)) gone.set(true);
            if (gone.get()) throw new IOException("The command is gone.");
            return server.answer();
        });
        run("?retries=0").expect(1);
        target.refresh();
        assertThat(target.open().verify().problems()).allMatch(problem -> problem.contains("cut short"));

        proxy.inject(Fault.NONE);
        run("").expect(0);
        assertClean();
    }

    private static boolean deletesByKey(FaultProxy.Request request) {
        return request.text().matches("(?s).*(DELETE WHERE|\\{\"delete\":\\{[^}]*\"_id\":\"[\\w-]{22}\").*");
    }

    @Test
    void whereverARunEndsTheNextGivesTheTableOfACleanRun() {
        deliver();
        proxy.inject(Fault.NONE);
        run("").expect(0);
        // A later run may need a few requests less.
        int requests = proxy.requests() - 5;
        Random random = new Random(SEED + kind.name().hashCode());

        for (int round = 0; round < FAULTS; round++) {
            int first = 2 + (int) ((round + random.nextDouble()) * requests / FAULTS);
            cutOffAndResume(request -> request.number() == first);
        }
    }

    @Test
    void theNextRunDeletesTheRowsThatACommitHasSuperseded() {
        cutOffAndResume(KeyedFaultsTest::deletesByKey);
    }

    /// Only ClickHouse deletes in a job of its own, which it takes up again when it starts.
    @Test
    void aServerThatIsKilledWhileItDeletesLeavesOneRowForEachKey() {
        assumeTrue(kind == ServerKind.CLICKHOUSE);
        deliver();
        proxy.inject(Fault.crash(target.server).onceAt(KeyedFaultsTest::deletesByKey));

        run("").expect(0);

        assertClean();
    }

    @Test
    void aDeletionThatComesAgainLaterTakesNoLiveRow() throws IOException {
        List<Fault.Server> deletions = new CopyOnWriteArrayList<>();
        proxy.inject((request, server) -> {
            if (!deletesByKey(request)) return server.answer();
            // Without its session, ClickHouse carries the statement out again.
            String path = kind == ServerKind.CLICKHOUSE ? "/?mutations_sync=1" : request.path();
            deletions.add(() -> target.server.send("POST", path, new String(request.body(), UTF_8)));
            return (deletions.size() == 1 ? Fault.loseReply() : Fault.NONE).answer(request, server);
        });
        for (int round = 0; round < 2; round++) {
            deliver();
            run("").expect(0);
        }

        assertThat(deletions).hasSizeGreaterThanOrEqualTo(2);
        for (Fault.Server deletion : deletions)
            assertThat(deletion.answer().status()).isEqualTo(200);
        target.refresh();

        assertClean();
    }

    @Test
    void aKeptIndexSparesTheScanUntilAnotherMachineHasLoaded() {
        assumeTrue(kind != ServerKind.CLICKHOUSE);
        AtomicBoolean scanned = new AtomicBoolean();
        proxy.inject((request, server) -> {
            if (request.text().contains("_shards:")) scanned.set(true);
            return server.answer();
        });
        deliver();
        run("").expect(0);
        assertThat(scanned).isFalse();

        deliver();
        wayload("run", temp.resolve("updates.yaml"), temp.resolve("in"), "--to", target.address())
                .expect(0);
        deliver();
        run("").expect(0);

        assertThat(scanned).isTrue();
        assertClean();
    }

    @Test
    void aScanOfTheKeysThatIsCutShortIsNotTakenForTheTable() {
        // Under another address, no index of keys has been kept.
        FaultProxy first = proxy;
        proxy = FaultProxy.before(target.server);
        first.close();
        deliver();
        AtomicBoolean struck = new AtomicBoolean();
        Fault cut = (request, server) -> {
            struck.set(true);
            Http.Reply whole = server.answer();
            if (kind != ServerKind.CLICKHOUSE) throw new IOException("The reply is lost.");
            return new Http.Reply(
                    whole.status(), whole.headers(), Arrays.copyOf(whole.body(), whole.body().length - 3));
        };
        proxy.inject(cut.onceAt(request -> request.text().matches("(?s).*(SELECT CAST|_shards:).*")));

        run("").expect(0);

        assertThat(struck).isTrue();
        assertClean();
    }
}
