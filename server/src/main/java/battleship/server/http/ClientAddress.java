package battleship.server.http;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Whom a request counts against. One client has one spelling, whatever its port or the low half of its IPv6 address. */
final class ClientAddress {
    private static final Pattern IPV4 = Pattern.compile("(\\d{1,3}(?:\\.\\d{1,3}){3})(?::\\d+)?");
    private static final Pattern IPV6 = Pattern.compile("\\[?([\\p{XDigit}:.]{2,51})(?:%[\\w.-]+)?(?:](?::\\d+)?)?");
    private static final int NETWORK_BYTES = 8;

    private ClientAddress() {}

    /** A proxy adds the client's address last: to the last X-Forwarded-For line, or as a line of its own. */
    static String of(String peer, List<String> forwardedFor) {
        if (forwardedFor.isEmpty() && peer.indexOf(':') < 0) {
            return peer;
        }
        String all = String.join(",", forwardedFor);
        return read(all.substring(all.lastIndexOf(',') + 1).strip())
                .or(() -> read(peer))
                .orElse(peer);
    }

    private static Optional<String> read(String text) {
        Matcher four = IPV4.matcher(text);
        if (four.matches()) {
            return Optional.of(four.group(1));
        }
        Matcher six = IPV6.matcher(text);
        // Some proxies put the port after an address with no brackets.
        return six.matches()
                ? network(six.group(1)).or(() -> network(six.group(1).replaceFirst(":\\d+$", "")))
                : Optional.empty();
    }

    private static Optional<String> network(String ipv6) {
        try {
            // In brackets it is never taken for a name to look up.
            InetAddress address = InetAddress.getByName("[" + ipv6 + "]");
            return Optional.of(
                    address instanceof Inet6Address
                            ? HexFormat.of().formatHex(address.getAddress(), 0, NETWORK_BYTES)
                            : address.getHostAddress());
        } catch (UnknownHostException malformed) {
            return Optional.empty();
        }
    }
}
