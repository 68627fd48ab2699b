package battleship.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.function.Predicate.not;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.testbed.Client;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Scanner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Clients that misbehave, over bare sockets. */
@Timeout(120)
class GuardsTest {
    @TempDir
    Path folder;

    @RegisterExtension
    final Servers servers = new Servers();

    private Client start(boolean limitsPerAddress, boolean behindProxy) throws IOException {
        return servers.start(new Settings(
                "127.0.0.1",
                0,
                folder.resolve("games.db").toString(),
                Duration.ofDays(1),
                Duration.ofDays(1),
                limitsPerAddress,
                behindProxy,
                Club.OPEN));
    }

    private Socket listen(Client.Ticket game) throws IOException {
        return servers.bare().listen(game);
    }

    private String answer(String request) {
        return servers.bare().answer(request);
    }

    /** A request for a game that counts against its address, and stores nothing. */
    private String newGame(String forwardedFor) {
        return answer("POST /api/games HTTP/1.0\nX-Forwarded-For: " + forwardedFor + "\nContent-Length: 2\n\n[]")
                .substring(9, 12);
    }

    @Test
    void whatIsNotHttpGetsProblemDetailsToo() throws IOException {
        start(true, false);

        assertThat(List.of(
                        answer("hello <b>\n\n"),
                        answer("GET /%zz HTTP/1.0\n\n"),
                        answer("GET / HTTP/1.0\nX: " + "x".repeat(9000) + "\n\n")))
                .allSatisfy(answer -> assertThat(answer)
                        .contains("application/problem+json", "cannot be read as HTTP")
                        .doesNotContain("<html"));
    }

    @Test
    void behindAProxyEachForwardedAddressHasItsOwnLimits() throws IOException {
        start(true, true);

        assertThat(IntStream.range(0, 5000)
                        .mapToObj(claim -> newGame("claim-" + claim + ", 192.0.2.1"))
                        .anyMatch("429"::equals))
                .isTrue();
        assertThat(Stream.generate(() -> newGame("192.0.2.1, 192.0.2.2")).limit(100))
                .containsOnly("400");
    }

    @Test
    void withoutAProxyAForwardedAddressIsIgnored() throws IOException {
        start(true, false);

        assertThat(IntStream.range(0, 5000)
                        .mapToObj(claim -> newGame("claim-" + claim))
                        .anyMatch("429"::equals))
                .isTrue();
    }

    @Test
    void aClientThatDoesNotReadHoldsUpNobodyAndSkipsToTheLatestView() throws Exception {
        Client client = start(false, false);
        List<Client.Ticket> seats = client.battle("{}");
        int asked = 10_000;
        try (Socket deaf = listen(seats.get(0));
                Client.Live bo = client.listen(seats.get(1))) {
            deaf.getInputStream().read();
            for (int ask = 0; ask < asked; ask++) {
                deaf.getOutputStream().write(frame("{}"));
            }
            // Taking a seat shows that everything before it has been heard.
            deaf.getOutputStream().write(frame(seats.get(0).token()));
            bo.await(view -> view.at("/players/0/connected").asBoolean());

            client.fire(seats.get(0), 4, "A1").ok();
            bo.await(view -> view.get("version").asInt() == 5);

            Scanner versions = new Scanner(deaf.getInputStream(), ISO_8859_1);
            assertThat(Stream.generate(() -> versions.findWithinHorizon("\"version\":\\d", 0))
                            .takeWhile(not("\"version\":5"::equals))
                            .count())
                    .isBetween(1L, asked / 2L);
        }
    }

    @Test
    void aSecondForwardedLineIsTheOneThatCounts() throws IOException {
        start(true, true);

        assertThat(IntStream.range(1, 5000)
                        .mapToObj(claim -> newGame("2001:db8:" + claim + "::1\nX-Forwarded-For: 192.0.2.1:" + claim))
                        .anyMatch("429"::equals))
                .isTrue();
    }

    @Test
    void aClientThatAnswersNoPingIsDroppedWithinAMinuteAndOneThatDoesIsKept() throws Exception {
        Client client = start(true, false);
        List<Client.Ticket> seats = client.battle("{}");

        try (Socket silent = listen(seats.get(0));
                Socket alive = listen(seats.get(1))) {
            Scanner heard = new Scanner(alive.getInputStream(), ISO_8859_1);
            heard.findWithinHorizon("version", 0);
            silent.getOutputStream().write(frame(seats.get(0).token()));
            heard.findWithinHorizon("connected\":true", 0);
            for (int ping = 0; ping < 5; ping++) {
                servers.time.pass(Duration.ofSeconds(11));
                assertThat(heard.findWithinHorizon("\u0089\0", 0)).isNotNull();
                alive.getOutputStream().write(BareClient.frame(0xA, ""));
                // The view that answers this shows that the pong has been heard.
                alive.getOutputStream().write(frame("{}"));
                assertThat(heard.findWithinHorizon("version", 0)).isNotNull();
            }

            assertThat(new String(silent.getInputStream().readAllBytes(), ISO_8859_1))
                    .contains("\u0089\0");
            assertThat(client.get(seats.get(1), "")
                            .ok()
                            .at("/players/0/connected")
                            .asBoolean())
                    .isFalse();
        }
    }

    @Test
    void aBrowsersOfferOfCompressionIsDeclined() throws Exception {
        Client client = start(true, false);

        try (Socket browser = listen(client.create("{}"))) {
            assertThat(new Scanner(browser.getInputStream(), ISO_8859_1)
                            .useDelimiter("\r\n\r\n")
                            .next())
                    .contains(" 101 ")
                    .doesNotContain("permessage-deflate");
        }
    }

    @Test
    void aWrongMethodIsToldTheRightOnesAndHeadRunsTheRoute() throws IOException {
        start(true, false);

        assertThat(answer("DELETE /api/games HTTP/1.0\n\n"))
                .contains(" 405 ")
                .containsPattern("Allow: GET, POST, HEAD\r");
        assertThat(answer("HEAD /api/games/none HTTP/1.0\n\n"))
                .contains(" 404 ")
                .endsWith("\r\n\r\n");
        assertThat(answer("HEAD /healthz HTTP/1.0\n\n")).contains(" 200 ").endsWith("\r\n\r\n");
    }

    @Test
    void aFileIsCompressedOnlyForThoseWhoTakeItAndIsNotSentTwice() throws IOException {
        start(true, false);
        String request = "GET /service-worker.js HTTP/1.0\n%s\n\n";
        String plain = answer(request.formatted("Accept-Encoding: br, gzip;q=0"));

        assertThat(plain).contains("Content-Type: text/javascript").doesNotContain("Content-Encoding");
        assertThat(answer(request.formatted("Accept-Encoding: gzip, deflate, br")))
                .contains("Content-Encoding: gzip");
        assertThat(answer(request.formatted("If-None-Match: " + new Scanner(plain).findWithinHorizon("W/\"\\w+\"", 0))))
                .contains(" 304 ");
    }

    private static byte[] frame(String text) {
        return BareClient.frame(1, text);
    }
}
