package battleship.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Predicate.not;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.testbed.Client;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Scanner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Clients that misbehave, over bare sockets. */
@Timeout(120)
class GuardsTest {
    @TempDir
    Path folder;

    private Server server;

    private Client start(boolean limitsPerAddress, boolean behindProxy) throws IOException {
        server = Server.start(new Settings(
                "127.0.0.1",
                0,
                folder.resolve("games.db").toString(),
                Duration.ofDays(1),
                Duration.ofDays(1),
                limitsPerAddress,
                behindProxy));
        return new Client(server.address());
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private Socket send(String request) throws IOException {
        Socket socket = new Socket();
        socket.setReceiveBufferSize(1024);
        socket.connect(new InetSocketAddress(
                InetAddress.getLoopbackAddress(), URI.create(server.address()).getPort()));
        socket.getOutputStream().write(request.replace("\n", "\r\n").getBytes(UTF_8));
        return socket;
    }

    /** As a spectator. */
    private Socket listen(Client.Ticket game) throws IOException {
        return send(
                "GET " + game.game()
                        + "/live HTTP/1.1\nHost: test\nConnection: Upgrade\nUpgrade: websocket\nSec-WebSocket-Version: 13\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\n\n");
    }

    private String answer(String request) {
        try (Socket socket = send(request)) {
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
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
    void aQuietConnectionIsPinged() throws Exception {
        Client client = start(true, false);
        try (Socket quiet = listen(client.battle("{}").get(0))) {
            assertThat(new Scanner(quiet.getInputStream(), ISO_8859_1).findWithinHorizon("\u0089\0", 0))
                    .isNotNull();
        }
    }

    /** A short text frame, with a mask of zeros. */
    private static byte[] frame(String text) {
        return ("\u0081" + (char) (0x80 + text.length()) + "\0\0\0\0" + text).getBytes(ISO_8859_1);
    }
}
