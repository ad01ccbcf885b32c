package dev.wayload.cli;

import static dev.wayload.cli.CommandFixture.wayload;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Fault;
import dev.wayload.testing.FaultProxy;
import dev.wayload.testing.Program;
import dev.wayload.testing.Program.Result;
import dev.wayload.testing.ServerKind;
import dev.wayload.testing.TestServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/// Whatever befalls a load into a server, the same command ends with the rows of a clean run and leaves nothing else.
@ParameterizedClass
@EnumSource(ServerKind.class)
class ServerFaultsTest {
    private static final int FAULTS = Integer.getInteger("wayload.faults", 4);
    private static final long SEED = Long.getLong("wayload.seed", 1);
    private static final int EXIT_ON_SIGKILL = 137;
    private static final int BURST_REQUESTS = 4;

    /// A clean run that was slow has sent a few more than the next may: it shows a pulse, and polls.
    private static final int UNCERTAIN_REQUESTS = 3;

    private enum Mishap {
        LOADER_KILLED,
        SERVER_KILLED,
        REPLY_LOST,
        BURST_OF_429S
    }

    /// Kills of the server are the fewest, since a restart takes longest. The odd length moves each between first
    /// loads and replacements.
    private static final List<Mishap> ROTA = List.of(
            Mishap.REPLY_LOST,
            Mishap.LOADER_KILLED,
            Mishap.BURST_OF_429S,
            Mishap.SERVER_KILLED,
            Mishap.LOADER_KILLED,
            Mishap.REPLY_LOST,
            Mishap.LOADER_KILLED);

    /// What a run without faults sends and leaves.
    private record Clean(int requests, List<String> inventory) {
        static Clean run(ServerRehearsal rehearsal) {
            rehearsal.run(Fault.NONE).expect(0);
            rehearsal.assertLoaded();
            return new Clean(rehearsal.proxy.requests(), rehearsal.target.inventory());
        }

        void assertReached(ServerRehearsal rehearsal) {
            rehearsal.assertLoaded();
            assertThat(rehearsal.target.inventory()).isEqualTo(inventory);
        }
    }

    private static Path temp;
    private static Clean firstLoad;
    private static Clean replacement;

    @Parameter
    ServerKind kind;

    @BeforeParameterizedClassInvocation
    static void runCleanly(ServerKind kind, @TempDir Path folder) throws IOException {
        temp = folder;
        Launcher.build(temp);
        try (ServerRehearsal rehearsal = new ServerRehearsal(kind, temp)) {
            firstLoad = Clean.run(rehearsal);
            rehearsal.changeInputs();
            replacement = Clean.run(rehearsal);
        }
    }

    /// Each test has two faults: one in a first load, and one in the replacement that follows.
    @TestFactory
    Stream<DynamicTest> afterSeededFaults() {
        Random random = new Random(SEED + kind.name().hashCode());
        int pairs = Math.ceilDiv(FAULTS, 2);
        List<Integer> early = spread(pairs, firstLoad.requests(), random);
        List<Integer> late = spread(pairs, replacement.requests(), random);
        return IntStream.range(0, pairs).mapToObj(pair -> {
            Mishap first = ROTA.get(2 * pair % ROTA.size());
            Mishap second = ROTA.get((2 * pair + 1) % ROTA.size());
            String name = first + " at request " + early.get(pair) + ", then " + second + " at " + late.get(pair);
            return DynamicTest.dynamicTest(name, () -> {
                System.out.println(kind + ": " + name); // Maven's report shows only a test's number
                try (ServerRehearsal rehearsal = new ServerRehearsal(kind, temp)) {
                    suffer(rehearsal, first, early.get(pair), firstLoad);
                    rehearsal.changeInputs();
                    suffer(rehearsal, second, late.get(pair), replacement);
                }
            });
        });
    }

    /// One request's number from each of `count` equal parts of a run, shuffled. The first is spared, since a server
    /// that has never answered is taken for missing.
    private static List<Integer> spread(int count, int requests, Random random) {
        List<Integer> numbers = new ArrayList<>();
        for (int part = 0; part < count; part++)
            numbers.add(2 + (int) ((part + random.nextDouble()) * (requests - 1 - UNCERTAIN_REQUESTS) / count));
        Collections.shuffle(numbers, random);
        return numbers;
    }

    /// A loader that lives must get over the mishap by itself.
    private static void suffer(ServerRehearsal rehearsal, Mishap mishap, int number, Clean clean) {
        Predicate<FaultProxy.Request> chosen = request -> request.number() == number;
        TestServer server = rehearsal.target.server;
        Result result = rehearsal.run(
                switch (mishap) {
                    case LOADER_KILLED -> Fault.loseReply(rehearsal::killLoader).onceAt(chosen);
                    case SERVER_KILLED -> Fault.crash(server).onceAt(chosen);
                    case REPLY_LOST -> Fault.loseReply().onceAt(chosen);
                    case BURST_OF_429S -> Fault.tooManyRequests().burstFrom(chosen, BURST_REQUESTS);
                });
        assertThat(rehearsal.proxy.requests())
                .as("the requests up to the fault")
                .isGreaterThanOrEqualTo(number);
        if (mishap == Mishap.LOADER_KILLED) {
            result.expect(EXIT_ON_SIGKILL);
            rehearsal.assertWholeUnlessUnfinished();
            assertResumes(rehearsal, clean);
            return;
        }
        result.expect(0);
        clean.assertReached(rehearsal);
        rehearsal.runInThisProcess().expect(0);
        clean.assertReached(rehearsal);
    }

    private static void assertResumes(ServerRehearsal rehearsal, Clean clean) {
        rehearsal.run(Fault.NONE).expect(0);
        clean.assertReached(rehearsal);
    }

    @Test
    void afterAKillStatusAndVerifyNameTheHalfLoadedInput() throws IOException {
        try (ServerRehearsal rehearsal = new ServerRehearsal(kind, temp)) {
            rehearsal
                    .run(Fault.loseReply(rehearsal::killLoader).onceAt(ServerFaultsTest::carriesRows))
                    .expect(EXIT_ON_SIGKILL);
            String address = rehearsal.target.address();
            assertThat(wayload("status", address).expect(0).out()).containsSubsequence("cut short", "a.json");
            Result verify = wayload("verify", address).expect(1);
            assertThat(verify.out() + verify.err()).containsSubsequence("a.json", "cut short");
            assertResumes(rehearsal, firstLoad);
        }
    }

    @Test
    void rowsThatArriveAfterTheirLoaderWasKilledAndResumedAddNothing() throws IOException {
        try (ServerRehearsal rehearsal = new ServerRehearsal(kind, temp)) {
            CompletableFuture<Fault.Server> delayed = new CompletableFuture<>();
            Fault holdBack = (_, server) -> {
                delayed.complete(server);
                rehearsal.killLoader();
                throw new IOException("The request is still on its way.");
            };
            rehearsal.run(holdBack.onceAt(ServerFaultsTest::carriesRows)).expect(EXIT_ON_SIGKILL);
            assertResumes(rehearsal, firstLoad);

            delayed.join().answer();
            rehearsal.target.refresh();
            firstLoad.assertReached(rehearsal);
        }
    }

    @Test
    void otherProcessesWaitForTheLoaderAndLeaveItsFilesAlone() throws IOException {
        try (ServerRehearsal rehearsal = new ServerRehearsal(kind, temp)) {
            CompletableFuture<Program> second = new CompletableFuture<>();
            Fault meet = Fault.delay(() -> {
                second.complete(rehearsal.startLoader());
                second.join().awaitError("waiting");
                rehearsal.previewInputs();
            });
            assertThat(rehearsal
                            .run(meet.onceAt(ServerFaultsTest::carriesRows))
                            .expect(0)
                            .err())
                    .contains("a.json");
            assertThat(second.resultNow().await().expect(0).err())
                    .contains("waiting")
                    .doesNotContain("a.json");
            firstLoad.assertReached(rehearsal);
        }
    }

    private static boolean carriesRows(FaultProxy.Request request) {
        return request.body().length > Deliveries.ROWS_REQUEST_BYTES;
    }
}
