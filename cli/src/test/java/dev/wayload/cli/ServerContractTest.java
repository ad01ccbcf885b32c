package dev.wayload.cli;

import static dev.wayload.cli.CommandFixture.wayload;
import static dev.wayload.testing.Trips.RECIPE;
import static dev.wayload.testing.Trips.withIds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import dev.wayload.testing.Fault;
import dev.wayload.testing.FaultProxy;
import dev.wayload.testing.Program;
import dev.wayload.testing.Program.Result;
import dev.wayload.testing.SelfSigned;
import dev.wayload.testing.ServerKind;
import dev.wayload.testing.TestServer;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/// What [ContractTest] cannot ask of a lake: logins, TLS, and servers that are missing, busy or silent.
@ParameterizedClass
@EnumSource(ServerKind.class)
class ServerContractTest {
    /// Every password here contains it.
    private static final String SECRET = "hush";

    private static final String PASSWORD = SECRET + " :/ü";

    private static SelfSigned certificate;
    private static SelfSigned certificateOfAnotherHost;

    @Parameter
    ServerKind kind;

    private Path temp;
    private List<String> runWithoutTarget;
    private ServerInspector target;
    private FaultProxy proxy;

    @BeforeAll
    static void makeCertificates(@TempDir Path folder) {
        certificate = SelfSigned.forHost("ip:127.0.0.1", folder);
        certificateOfAnotherHost = SelfSigned.forHost("dns:other.invalid", folder);
        Launcher.build(folder);
    }

    @BeforeEach
    void createTarget(@TempDir Path folder) {
        temp = folder;
        runWithoutTarget = Program.words(
                "run",
                Dump.write(temp.resolve("trips.yaml"), RECIPE),
                Dump.write(temp.resolve("a.json"), withIds(1, 2)),
                "--to");
        target = ServerInspector.ofNewTarget(kind);
        proxy = FaultProxy.before(target.server);
    }

    @AfterEach
    void dropTarget() {
        if (proxy == null) return; // the server is not installed
        proxy.close();
        target.drop();
    }

    @Test
    void aPasswordComesFromTheEnvironmentOrAFile() {
        proxy.inject(Fault.demandPassword(kind, "loader", PASSWORD));
        String address = proxy.address(target.name);
        Result run = Program.run(
                temp,
                "env",
                "WAYLOAD_USER=loader",
                "WAYLOAD_PASSWORD=" + PASSWORD,
                Launcher.SCRIPT,
                runWithoutTarget,
                address);
        assertThat(run.expect(0).out() + run.err()).doesNotContain(SECRET, "WARN", "SLF4J");
        assertLoaded();
        wayload("verify", address.replace("://", "://loader@") + passwordOption(PASSWORD))
                .expect(0);
    }

    @Test
    void aWrongPasswordGivesOneSentenceAndIsNotTriedAgain() {
        proxy.inject(Fault.demandPassword(kind, "loader", PASSWORD));
        String address = proxy.address(target.name) + passwordOption(SECRET) + "&user=loader";
        assertOneSentence(run(address).expect(1), "password");
        assertThat(proxy.requests()).isEqualTo(1);
        assertOneSentence(wayload("status", address).expect(1), "password");
    }

    @Test
    void aPasswordInTheAddressIsRefusedUnsent() {
        assertOneSentence(
                run(proxy.address(target.name).replace("://", "://loader:" + SECRET + "@"))
                        .expect(2),
                "WAYLOAD_PASSWORD");
        assertThat(proxy.requests()).isZero();
    }

    @Test
    void aMissingServerGivesOneSentence() {
        String endpoint = "http://127.0.0.1:" + TestServer.freePort();
        String address = kind.word() + "+" + endpoint + "/trips" + passwordOption(PASSWORD) + "&user=loader";
        assertOneSentence(run(address).expect(1), "No server answers at " + endpoint);
    }

    @Test
    void aMismatchedTableGivesOneSentenceAndKeepsItsRows() {
        target.createMismatched("trips");
        assertOneSentence(run(target.address()).expect(2), "trips");
        assertThat(target.lines("trips", "id")).containsExactly("127.0.0.1");
    }

    @Test
    void aDryRunPrintsDefinitionsAndAsksNoServer() {
        assertThat(wayload(runWithoutTarget, proxy.address(target.name), "--dry-run")
                        .expect(0)
                        .out())
                .contains(target.name, "trips", "rejects", "_input");
        assertThat(proxy.requests()).isZero();
    }

    @Test
    void readingCommandsCreateNothing() {
        for (String command : List.of("status", "verify"))
            assertOneSentence(wayload(command, target.address()).expect(2), "Nothing has been loaded");
        assertThat(target.inventory()).isEmpty();
    }

    @Test
    void aCertificateMustComeFromATrustedAuthority() {
        try (FaultProxy secure = FaultProxy.withTls(target.server, certificate)) {
            String address = secure.address(target.name);
            assertOneSentence(run(address).expect(1), "certificate");
            assertOneSentence(
                    run(address + "?ca_file=" + certificateOfAnotherHost.pem()).expect(1), "certificate");
            assertOneSentence(
                    run(address + "?ca_file=" + temp.resolve("a.json")).expect(2), "ca_file");
            assertThat(secure.requests()).isZero();
            run(address + "?ca_file=" + certificate.pem()).expect(0);
        }
        assertLoaded();
    }

    @Test
    void aCertificateMustBeForTheHost() {
        try (FaultProxy secure = FaultProxy.withTls(target.server, certificateOfAnotherHost)) {
            assertOneSentence(
                    run(secure.address(target.name) + "?ca_file=" + certificateOfAnotherHost.pem())
                            .expect(1),
                    "certificate");
            assertThat(secure.requests()).isZero();
        }
    }

    @Test
    void httpsToAPlainPortGivesOneSentence() {
        assertOneSentence(
                run(target.address().replace("+http:", "+https:") + "?timeout=2&retries=0")
                        .expect(1),
                "TLS");
    }

    @Test
    void aServerThatStaysBusyIsGivenUp() {
        proxy.inject(Fault.tooManyRequests());
        assertOneSentence(run(proxy.address(target.name) + "?retries=2").expect(1), "429");
        assertThat(proxy.requests())
                .as("of which ClickHouse's client sends each twice")
                .isBetween(3, 6);
    }

    @Test
    void aSilentServerIsAskedAgainAfterTheTimeout() {
        Semaphore runEnded = new Semaphore(0);
        proxy.inject(Fault.delay(runEnded::acquireUninterruptibly).onceAt(request -> request.number() == 1));
        try {
            run(proxy.address(target.name) + "?timeout=2").expect(0);
        } finally {
            runEnded.release();
        }
        assertLoaded();
    }

    private Result run(String address) {
        return wayload(runWithoutTarget, address);
    }

    private String passwordOption(String password) {
        return "?password_file=" + Dump.write(temp.resolve("password"), password + "\n");
    }

    private void assertLoaded() {
        assertThat(target.lines("trips", "id")).containsExactlyInAnyOrder("1", "2");
        target.assertSound();
    }

    private static void assertOneSentence(Result result, String subject) {
        assertThat(result.out()).isEmpty();
        assertThat(result.err())
                .hasLineCount(1)
                .startsWith("wayload: ")
                .contains(subject)
                .doesNotContain(SECRET, "Exception", "java.");
    }
}
