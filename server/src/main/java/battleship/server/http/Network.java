package battleship.server.http;

import static java.util.Comparator.comparing;

import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Optional;
import java.util.stream.Stream;

/** The addresses at which a server can be reached. */
final class Network {
    private Network() {}

    static String local(InetAddress bound, int port) {
        return url(bound.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : bound, port);
    }

    /** For a server that listens everywhere, a home network's address is the likeliest to work. */
    static Optional<String> forOthers(InetAddress bound, int port) throws SocketException {
        Stream<InetAddress> own = bound.isAnyLocalAddress()
                ? NetworkInterface.networkInterfaces()
                        .filter(Network::isUp)
                        .flatMap(NetworkInterface::inetAddresses)
                        .filter(Inet4Address.class::isInstance)
                : Stream.of(bound);
        return own.filter(address -> !address.isLoopbackAddress() && !address.isLinkLocalAddress())
                .min(comparing((InetAddress address) ->
                                !address.getHostAddress().startsWith("192.168."))
                        .thenComparing(address -> !address.getHostAddress().startsWith("10.")))
                .map(address -> url(address, port));
    }

    private static boolean isUp(NetworkInterface card) {
        try {
            return card.isUp();
        } catch (SocketException gone) {
            return false;
        }
    }

    private static String url(InetAddress address, int port) {
        return "http://"
                + (address instanceof Inet6Address ? "[" + address.getHostAddress() + "]" : address.getHostAddress())
                + ":" + port;
    }
}
