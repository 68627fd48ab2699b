package battleship.terminal.online;

import battleship.rules.words.Message;
import java.net.ConnectException;
import java.net.ProtocolException;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.net.http.HttpTimeoutException;
import java.nio.channels.UnresolvedAddressException;
import java.security.cert.CertPathBuilderException;
import java.security.cert.CertPathValidatorException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateExpiredException;
import java.security.cert.CertificateNotYetValidException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;

/** Says why a server gave no answer. */
final class Unreachable {
    private final List<Throwable> causes;

    private Unreachable(Throwable failure) {
        causes = Stream.iterate(failure, Objects::nonNull, Throwable::getCause).toList();
    }

    static Message because(Throwable failure, String server) {
        return new Unreachable(failure).sentence(server);
    }

    private Message sentence(String server) {
        if (is(UnresolvedAddressException.class) || is(UnknownHostException.class)) {
            return Message.of("connection.no-host").with("server", server);
        }
        if (is(HttpTimeoutException.class) || is(TimeoutException.class)) {
            return Message.of("connection.too-slow").with("server", server);
        }
        if (is(ConnectException.class)) {
            return Message.of("connection.refused").with("server", server);
        }
        if (is(CertificateExpiredException.class) || is(CertificateNotYetValidException.class)) {
            return Message.of("connection.certificate-expired").with("server", server);
        }
        if (is(CertPathBuilderException.class) || is(CertPathValidatorException.class)) {
            return Message.of("connection.certificate-untrusted").with("server", server);
        }
        if (is(CertificateException.class)) {
            // Java has no class for a wrong name, and its messages for one all speak of names.
            return says("name")
                    ? Message.of("connection.certificate-for-another").with("server", server)
                    : Message.of("connection.certificate-unusable").with("server", server);
        }
        if (is(SSLException.class) && !is(SocketException.class)) {
            return Message.of("connection.not-https").with("server", server);
        }
        if (server.startsWith("https")) {
            return Message.of("connection.broken").with("server", server);
        }
        return is(ProtocolException.class)
                ? Message.of("connection.not-http").with("server", server)
                : Message.of("connection.broken-plain").with("server", server);
    }

    private boolean is(Class<? extends Throwable> kind) {
        return causes.stream().anyMatch(kind::isInstance);
    }

    private boolean says(String word) {
        return causes.stream()
                .anyMatch(cause -> String.valueOf(cause.getMessage()).contains(word));
    }
}
