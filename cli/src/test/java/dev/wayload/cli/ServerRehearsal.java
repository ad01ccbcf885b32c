package dev.wayload.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import dev.wayload.testing.Fault;
import dev.wayload.testing.FaultProxy;
import dev.wayload.testing.Program;
import dev.wayload.testing.ServerKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/// One `wayload run` through a [FaultProxy] into a new target of a server, first for a load and then for a replacement.
final class ServerRehearsal implements AutoCloseable {
    final ServerInspector target;
    final FaultProxy proxy;

    private final Path temp;
    private final Path loadersTemp;
    private final List<String> arguments;
    private Deliveries deliveries;
    private volatile CompletableFuture<Program> loader;

    ServerRehearsal(ServerKind kind, Path parent) throws IOException {
        temp = Files.createTempDirectory(parent, "rehearsal");
        loadersTemp = Files.createDirectory(temp.resolve("tmp"));
        target = ServerInspector.ofNewTarget(kind);
        proxy = FaultProxy.before(target.server);
        deliveries = Deliveries.first(temp.resolve("in"));
        Path recipe = Dump.write(temp.resolve("trips.yaml"), Deliveries.RECIPE);
        arguments = Program.words(
                "run", recipe, temp.resolve("in"), "--to", proxy.address(target.name), "--memory", Deliveries.MEMORY);
    }

    void changeInputs() {
        deliveries = Deliveries.second(temp.resolve("in"));
    }

    Program.Result run(Fault fault) {
        loader = new CompletableFuture<>();
        proxy.inject(fault);
        loader.complete(startLoader());
        return loader.join().await();
    }

    Program startLoader() {
        return Program.start(temp, Launcher.withTemp(loadersTemp), arguments);
    }

    /// Runs another command that makes a folder beside the loader's.
    void previewInputs() {
        Program.run(temp, Launcher.withTemp(loadersTemp), "preview", "trips.yaml", "in")
                .expect(0);
    }

    /// Spares the start of a process where the command should find nothing to do.
    Program.Result runInThisProcess() {
        proxy.inject(Fault.NONE);
        return CommandFixture.wayload(arguments);
    }

    /// For a fault to call.
    void killLoader() {
        loader.join().close();
    }

    /// Asserts that only the inputs that `status` calls unfinished have other rows than the ledger says.
    void assertWholeUnlessUnfinished() {
        if (target.rows("trips").isEmpty()) return; // there may be no ledger yet
        assertThat(target.open().verify().problems()).allMatch(problem -> problem.contains("cut short"));
    }

    /// Asserts each row and reject once, and a sound target.
    void assertLoaded() {
        assertThat(target.lines("trips", "id")).containsExactlyInAnyOrderElementsOf(deliveries.ids);
        assertThat(target.lines("rejects", "raw")).containsExactlyInAnyOrderElementsOf(deliveries.rejects);
        target.assertSound();
        assertThat(loadersTemp).isEmptyDirectory();
    }

    @Override
    public void close() {
        proxy.close();
        target.drop();
    }
}
