package battleship.benchmarks.server;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;

import battleship.testbed.Client;
import battleship.testbed.ServerProcess;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** What one game can cost the others: spectators who never read, and house rules that are costly to place. */
final class Pressure {
    private static final String EIGHT_SEATS =
            "{'rules':{'columns':26,'rows':26},'players':['human'" + ",'easy'".repeat(7) + "]}";

    private Pressure() {}

    /** What became of the watched game, and of the server, which ends if its 128 MB heap runs out. */
    record Deaf(boolean playedOut, int nextShotStatus, int healthStatus) {}

    /** The slowest cheap request in milliseconds, of so many that were sent while the costly ones ran. */
    record Costly(long slowestMillis, int requests, long costlyMillis) {}

    /** Seven computers play on the largest board, until the game is over or the server has died. */
    static Deaf deafSpectators(Path jar, Path folder, int spectators) throws IOException, InterruptedException {
        List<Socket> sockets = new ArrayList<>();
        try (ServerProcess server = new ServerProcess(
                List.of("-Xmx128m", "-jar", jar.toString(), "serve"),
                "--no-address-limits",
                "--db",
                folder + "/deaf.db")) {
            Client client = new Client(server.address());
            Client.Ticket other = client.battle("{}").get(0);
            Client.Ticket host = client.create(EIGHT_SEATS);
            while (sockets.size() < spectators) {
                sockets.add(listen(server, host));
            }
            client.post(host, "/resign", "").ok();
            return new Deaf(
                    awaitTheEnd(client, host),
                    client.fire(other, 4, "A1").status(),
                    client.get("/healthz").status());
        } finally {
            for (Socket socket : sockets) {
                socket.close();
            }
        }
    }

    static Costly costlyRules(Path jar, Path folder, int games) throws IOException {
        ExecutorService pool = Executors.newCachedThreadPool();
        try (ServerProcess server = Jars.serve(jar, folder.resolve("costly.db"))) {
            Client client = new Client(server.address());
            Client.Ticket cheap = client.create("{'rules':{'columns':9,'rows':9}}");
            client.post(cheap, "/random-fleet", "").ok();
            long start = System.nanoTime();
            CompletableFuture<?> costly = CompletableFuture.allOf(IntStream.range(0, games)
                    .mapToObj(game -> CompletableFuture.runAsync(() -> client.create(costlyGame(game)), pool))
                    .toArray(CompletableFuture[]::new));
            long slowest = 0;
            int requests = 0;
            for (; !costly.isDone(); requests++) {
                long asked = System.nanoTime();
                client.post(cheap, "/random-fleet", "").ok();
                slowest = Math.max(slowest, System.nanoTime() - asked);
                LockSupport.parkNanos(50_000_000);
            }
            costly.join();
            return new Costly(slowest / 1_000_000, requests, (System.nanoTime() - start) / 1_000_000);
        } finally {
            pool.shutdown();
        }
    }

    private static String costlyGame(int number) {
        return IntStream.range(0, 30)
                .mapToObj(ship -> "{'name':'Ship " + ship + "','shape':'" + "#".repeat(2 + ship % 4) + "\\n"
                        + "#".repeat(1 + ship % 3) + "\\n" + "#".repeat(ship % 2) + "'}")
                .collect(joining(
                        ",",
                        "{'players':['human'" + ",'expert'".repeat(7) + "],'rules':{'name':'Costly " + number
                                + "','columns':26,'rows':26,'ship':[",
                        "]}}"));
    }

    private static boolean awaitTheEnd(Client client, Client.Ticket game) throws InterruptedException {
        while (client.get("/healthz").status() != 0) {
            Client.Answer view = client.get(game, "");
            if (view.status() == 200 && view.json().get("phase").asText().equals("over")) {
                return true;
            }
            Thread.sleep(1000);
        }
        return false;
    }

    private static Socket listen(ServerProcess server, Client.Ticket game) throws IOException {
        Socket socket = new Socket();
        socket.setReceiveBufferSize(1024);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), server.port));
        String request = """
                GET %s/live HTTP/1.1
                Host: test
                Connection: Upgrade
                Upgrade: websocket
                Sec-WebSocket-Version: 13
                Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==

                """.formatted(game.game());
        socket.getOutputStream().write(request.replace("\n", "\r\n").getBytes(US_ASCII));
        return socket;
    }
}
