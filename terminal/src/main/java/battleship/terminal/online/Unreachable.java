package battleship.terminal.online;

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

    static String because(Throwable failure, String server) {
        return new Unreachable(failure).sentence(server.startsWith("https")).formatted(server);
    }

    private String sentence(boolean isHttps) {
        if (is(UnresolvedAddressException.class) || is(UnknownHostException.class)) {
            return "Cannot find the host of %s. Check the spelling, and that this machine is online.";
        }
        if (is(HttpTimeoutException.class) || is(TimeoutException.class)) {
            return "%s did not answer in time.";
        }
        if (is(ConnectException.class)) {
            return "Cannot reach %s. Is the server running?";
        }
        if (is(CertificateExpiredException.class) || is(CertificateNotYetValidException.class)) {
            return "The certificate of %s has expired or is not valid yet, by this machine's date.";
        }
        if (is(CertPathBuilderException.class) || is(CertPathValidatorException.class)) {
            return "The certificate of %s is not trusted: no authority that this Java knows has signed it.";
        }
        if (is(CertificateException.class)) {
            // Java has no class for a wrong name, and its messages for one all speak of names.
            return says("name")
                    ? "The certificate of %s is for another host name."
                    : "The certificate of %s cannot be used.";
        }
        if (is(SSLException.class) && !is(SocketException.class)) {
            return "No secure connection could be made to %s. If that port is for plain HTTP, start the address with http://.";
        }
        if (isHttps) {
            return "The connection to %s broke before there was an answer.";
        }
        return is(ProtocolException.class)
                ? "%s did not answer in HTTP. If that port is for HTTPS, start the address with https://."
                : "The connection to %s broke before there was an answer. If that port is for HTTPS, start the address with https://.";
    }

    private boolean is(Class<? extends Throwable> kind) {
        return causes.stream().anyMatch(kind::isInstance);
    }

    private boolean says(String word) {
        return causes.stream()
                .anyMatch(cause -> String.valueOf(cause.getMessage()).contains(word));
    }
}
