package battleship.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.testbed.Client;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class CookiesTest {
    private static final String OWN_SITE = "Origin: http://club.example:8080";
    private static final List<String> OTHER_SITES = List.of(
            "Sec-Fetch-Site: cross-site",
            "Sec-Fetch-Site: same-site",
            "Origin: http://other.example",
            "Origin: http://club.example:9090",
            "Origin: null");

    @RegisterExtension
    final Servers servers = new Servers();

    @TempDir
    Path folder;

    @Test
    void aBrowserGetsItsPlayerBackUntilTheKeyIsReplaced() throws IOException {
        Client client = start("");
        Client.Member ada = client.newPlayer("Ada");

        String set = send("PUT", OWN_SITE + "\nPlayer-Key: " + ada.key());
        String cookie = cookieIn(set);

        assertThat(set)
                .startsWith("HTTP/1.1 204")
                .contains(";Max-Age=34560000;Path=/api/remembered;HttpOnly;SameSite=Strict\r\n");
        String recalled = send("POST", OWN_SITE + "\nCookie: " + cookie);
        assertThat(recalled).endsWith("{\"id\":\"" + ada.id() + "\",\"name\":\"Ada\",\"key\":\"" + ada.key() + "\"}");
        assertThat(send("POST", "Cookie: " + cookieIn(recalled))).contains(ada.key());
        assertThat(client.with("Cookie", cookie).get("/api/me").status()).isEqualTo(401);
        assertThat(send("PUT", "Cookie: " + cookie)).startsWith("HTTP/1.1 401");
        assertThat(send("PUT", "Player-Key: guess")).startsWith("HTTP/1.1 401");
        assertThat(send("POST", OWN_SITE)).startsWith("HTTP/1.1 204");
        assertThat(send("DELETE", OWN_SITE)).startsWith("HTTP/1.1 204").contains("=;Max-Age=0;Path=/api/remembered;");
        client.as(ada).post(ada.path() + "/key", "").ok();
        assertThat(send("POST", "Cookie: " + cookie)).startsWith("HTTP/1.1 204").doesNotContain("Set-Cookie");
    }

    @Test
    void anotherServerOnTheHostNeitherOverwritesNorAcceptsItAndItHoldsNoKey() throws IOException {
        Client.Member ada = start("").newPlayer("Ada");
        String first = cookieIn(send("PUT", "Player-Key: " + ada.key()));
        String otherPort = "X-Forwarded-Host: club.example:9090\n";
        String onACopy = cookieIn(send("PUT", otherPort + "Player-Key: " + ada.key()));
        Client.Member bo = servers.start(folder.resolve("other.db").toString()).newPlayer("Bo");
        String second = cookieIn(send("PUT", "Player-Key: " + bo.key()));

        assertThat(Stream.of(first, onACopy, second).map(CookiesTest::nameOf)).doesNotHaveDuplicates();
        assertThat(first).doesNotContain(ada.key());
        assertThat(send("POST", "Cookie: " + first + "; " + second)).contains(bo.key());
        servers.stopOldest();
        start("");
        assertThat(send("POST", "Cookie: " + second + "; " + first)).contains(ada.key());
        for (String value : List.of(
                second.split("=", -1)[1], onACopy.split("=", -1)[1], ada.key(), "", "0f", "0f".repeat(13), "text")) {
            assertThat(send("POST", "Cookie: " + nameOf(first) + "=" + value)).startsWith("HTTP/1.1 204");
        }
    }

    @Test
    void behindAProxyWithHttpsItIsSecure() throws IOException {
        String key = "\nPlayer-Key: " + start("").newPlayer("Ada").key();

        assertThat(Stream.of(
                        "Origin: https://front.example\nSec-Fetch-Site: same-origin",
                        "Origin: https://front.example\nX-Forwarded-Host: front.example",
                        "X-Forwarded-Proto: https"))
                .map(headers -> send("PUT", headers + key))
                .allMatch(answer -> answer.contains("SameSite=Strict;Secure"));
    }

    @Test
    void noOtherSiteCanSetReadOrClearIt() throws IOException {
        String key = "Player-Key: " + start("").newPlayer("Ada").key();
        String cookie = cookieIn(send("PUT", key));

        for (String method : List.of("PUT", "POST", "DELETE")) {
            assertThat(OTHER_SITES)
                    .map(site -> send(method, site + "\n" + key + "\nCookie: " + cookie))
                    .allMatch(answer -> answer.startsWith("HTTP/1.1 403") && !answer.contains("Set-Cookie"));
        }
    }

    @Test
    void aBrowserThatHasGivenThePasswordIsNotHeldUpByOthersGuesses() throws IOException {
        Client client = start("sesame");
        String cookie = "Cookie: " + cookieIn(send("POST /api/password", OWN_SITE, "{\"password\":\"sesame\"}"));

        assertThat(IntStream.range(0, 150)
                        .map(guess -> client.with("Server-Password", "guess" + guess)
                                .get("/api/games")
                                .status()))
                .contains(429);
        assertThat(Stream.generate(() -> send("GET /api/games", cookie, "")).limit(5))
                .allMatch(answer -> answer.startsWith("HTTP/1.1 200"));
    }

    @Test
    void noOtherSiteCanUseThePasswordsCookie() throws IOException {
        String game =
                start("sesame").with("Server-Password", "sesame").create("{}").game();
        String password = "{\"password\":\"sesame\"}";
        String cookie = "\nCookie: " + cookieIn(send("POST /api/password", OWN_SITE, password));

        assertThat(send("POST /api/games", OWN_SITE + cookie, "{}")).startsWith("HTTP/1.1 201");
        assertThat(upgrade(game, OWN_SITE + cookie)).isEqualTo("HTTP/1.1 101");
        for (String site : OTHER_SITES) {
            assertThat(send("POST /api/games", site + cookie, "{}")).startsWith("HTTP/1.1 403");
            assertThat(send("POST /api/password", site, password)).startsWith("HTTP/1.1 403");
            assertThat(upgrade(game, site + cookie)).isEqualTo("HTTP/1.1 403");
        }
    }

    private Client start(String password) throws IOException {
        return servers.start(folder.resolve("games.db").toString(), new Club("", "", "", password, true, true));
    }

    private String send(String method, String headers) {
        return send(method + " /api/remembered", headers, "");
    }

    private String send(String route, String headers, String body) {
        return servers.bare()
                .answer(route + " HTTP/1.1\nHost: club.example:8080\nConnection: close\n" + headers
                        + "\nContent-Length: " + body.length() + "\n\n" + body);
    }

    private String upgrade(String game, String headers) throws IOException {
        try (Socket socket = servers.bare()
                .send(
                        "GET " + game + "/live HTTP/1.1\nHost: club.example:8080\n" + headers
                                + "\nConnection: Upgrade\nUpgrade: websocket\nSec-WebSocket-Version: 13\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\n\n")) {
            return new String(socket.getInputStream().readNBytes(12), UTF_8);
        }
    }

    private static String cookieIn(String answer) {
        assertThat(answer).contains("Set-Cookie: ");
        return answer.replaceFirst("(?s).*Set-Cookie: ([^;]*).*", "$1");
    }

    private static String nameOf(String cookie) {
        return cookie.substring(0, cookie.indexOf('='));
    }
}
