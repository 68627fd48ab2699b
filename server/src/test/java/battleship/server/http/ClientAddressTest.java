package battleship.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClientAddressTest {
    private static String of(String... lines) {
        return ClientAddress.of("127.0.0.1", List.of(lines));
    }

    @ParameterizedTest
    @ValueSource(strings = {"192.0.2.1:4711", "198.51.100.7, 192.0.2.1", "::ffff:192.0.2.1", "[::ffff:c000:201]:80"})
    void anAddressCountsHoweverItIsSpelt(String line) {
        assertThat(of(line)).isEqualTo("192.0.2.1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2001:DB8:0:1:ffff::9",
                "[2001:db8:0:1::2]:4711",
                "2001:0db8:0:1:1:2:3:4:54711",
                "2001:db8:0:1::3%eth0"
            })
    void anIpv6NetworkIsOneClient(String line) {
        assertThat(of(line))
                .isEqualTo(of("2001:db8:0:1::1"))
                .isNotEqualTo(of("2001:db8:0:2::1"))
                .isNotEqualTo(of());
    }

    @Test
    void aDirectIpv6PeerCountsByItsNetworkToo() {
        assertThat(ClientAddress.of("[2001:db8:0:1:0:0:0:5]", List.of())).isEqualTo(of("2001:db8:0:1::1"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"unknown", "", "abc.de", "192.0.2.1,"})
    void whatIsNoAddressCountsAgainstTheProxy(String line) {
        assertThat(of(line)).isEqualTo("127.0.0.1");
    }
}
