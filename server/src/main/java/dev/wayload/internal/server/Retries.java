package dev.wayload.internal.server;

import dev.wayload.WayloadException;
import dev.wayload.internal.work.Failures;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import java.util.concurrent.ThreadLocalRandom;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLPeerUnverifiedException;
import org.jspecify.annotations.Nullable;

/// Repeats requests that fail for a passing reason, a bounded number of times and with growing, jittered pauses.
public final class Retries {
    private static final long FIRST_PAUSE_MILLIS = 100;
    private static final long LONGEST_PAUSE_MILLIS = 10_000;

    private final Address address;
    private final int limit;

    /// A server that has never answered is more likely misnamed than restarting.
    private volatile boolean answered;

    /// A failure that may be over in a moment. The request may or may not have been carried out.
    public static final class Passing extends IOException {
        public Passing(String reason, @Nullable Throwable cause) {
            super(reason, cause);
        }
    }

    public interface Attempt<T> {
        /// Makes the request once.
        ///
        /// @param again whether an earlier attempt may have been carried out
        T call(boolean again) throws IOException;
    }

    public Retries(Address address) {
        this.address = address;
        limit = address.number("retries", 10, 0, 1000);
    }

    public <T> T call(Attempt<T> attempt) throws IOException {
        for (int failures = 0; ; failures++) {
            try {
                T result = attempt.call(failures > 0);
                answered = true;
                return result;
            } catch (Passing e) {
                if (failures == limit) throw new IOException(e.getMessage() + ", in " + (limit + 1) + " tries", e);
                long longest = Math.min(LONGEST_PAUSE_MILLIS, FIRST_PAUSE_MILLIS << Math.min(failures, 20));
                Workers.interruptibly(
                        () -> Thread.sleep(ThreadLocalRandom.current().nextLong(longest / 2, longest + 1)));
            }
        }
    }

    /// What to throw for a request that got no answer.
    ///
    /// @throws WayloadException if trying again is pointless
    public IOException unanswered(Throwable failure) {
        if (Thread.currentThread().isInterrupted()) return new InterruptedIOException();
        Throwable root = failure;
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            root = cause;
            if (cause instanceof CertificateException || cause instanceof SSLPeerUnverifiedException) {
                throw new WayloadException(
                        "The certificate of " + address.endpoint() + " is not trusted or is for another host;"
                                + " check the host, or name the authority's certificate with ?ca_file=.",
                        failure);
            }
            if (!answered && (cause instanceof ConnectException || cause instanceof UnknownHostException)) {
                throw new WayloadException(
                        "No server answers at " + address.endpoint()
                                + "; check the host and port, and that it is running.",
                        failure);
            }
        }
        if (!answered && root instanceof SSLException) {
            throw new WayloadException(
                    "The server at " + address.endpoint()
                            + " does not speak TLS as expected; check whether it wants http.",
                    failure);
        }
        return new Passing("it does not answer (" + Failures.reason(root) + ")", failure);
    }
}
