package dev.wayload.internal.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.WayloadException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.SocketException;
import java.security.cert.CertificateException;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.SSLException;
import org.junit.jupiter.api.Test;

class RetriesTest {
    private final Retries retries =
            new Retries(Address.parse("clickhouse+http://localhost:8123/mvg?retries=2", List.of()));

    /// For each attempt, whether it was told that it is a repeat.
    private final List<Boolean> attempts = new ArrayList<>();

    private String call(int failures, IOException failure) throws IOException {
        return retries.call(again -> {
            attempts.add(again);
            if (attempts.size() <= failures) throw failure;
            return "done";
        });
    }

    @Test
    void aPassingFailureIsTriedAgain() throws IOException {
        assertThat(call(2, new Retries.Passing("it is busy", null))).isEqualTo("done");
        assertThat(attempts).containsExactly(false, true, true);
    }

    @Test
    void triesAreBoundedAlsoWhenCallsAreNested() {
        assertThatThrownBy(() -> retries.call(_ -> call(99, new Retries.Passing("it is busy", null))))
                .hasMessage("it is busy, in 3 tries");
        assertThat(attempts).hasSize(3);
    }

    @Test
    void anotherFailureIsFinal() {
        assertThatThrownBy(() -> call(1, new IOException("no such table"))).hasMessage("no such table");
        assertThat(attempts).hasSize(1);
    }

    @Test
    void anInterruptEndsThePause() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> call(1, new Retries.Passing("it is busy", null)))
                    .isInstanceOf(InterruptedIOException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void aRefusedConnectionIsFinalUntilTheServerHasAnswered() throws IOException {
        IOException refused = new IOException(new ConnectException("Connection refused"));
        assertThatThrownBy(() -> retries.unanswered(refused))
                .isInstanceOf(WayloadException.class)
                .hasMessageStartingWith("No server answers at http://localhost:8123;");
        assertThat(retries.unanswered(new SocketException("Connection reset"))).isInstanceOf(Retries.Passing.class);

        call(0, refused);
        assertThat(retries.unanswered(refused))
                .isInstanceOf(Retries.Passing.class)
                .hasMessage("it does not answer (Connection refused)");
    }

    @Test
    void aBadCertificateIsAlwaysFinal() throws IOException {
        assertThatThrownBy(() -> retries.unanswered(new SSLException("plain text")))
                .hasMessageContaining("does not speak TLS");
        call(0, new IOException());
        assertThat(retries.unanswered(new SSLException("cut"))).isInstanceOf(Retries.Passing.class);
        assertThatThrownBy(() -> retries.unanswered(new SSLException(new CertificateException())))
                .isInstanceOf(WayloadException.class)
                .hasMessageContaining("ca_file");
    }
}
