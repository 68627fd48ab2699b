package battleship.benchmarks.server;

import battleship.testbed.Client;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** Games between people on one server, played from one thread. */
final class Crowd implements AutoCloseable {
    private static final int CONNECTIONS = 128;
    private static final int FIRST_SHOT = 4;
    private static final String FLEET = Client.FLEET.replace('\'', '"');

    /** Shared, so that a crowd that is waiting for another's round to end still answers pings. */
    private static final Selector SELECTOR = openSelector();

    private final int port;
    private final String query;
    private final ByteBuffer buffer = ByteBuffer.allocateDirect(1 << 17);
    private final Deque<Wire> idle = new ArrayDeque<>();
    private final List<Wire> wires = new ArrayList<>();
    private final Deque<Seats> ready = new ArrayDeque<>();
    private DescriptiveStatistics toldMillis = new DescriptiveStatistics();

    /** One game. Its shots are scattered, and the last cell is a ship's, so it lasts for 198 of them. */
    private static final class Seats {
        final String[] tokens = {"", ""};
        final String[] players = {"", ""};
        String path = "";
        int version = FIRST_SHOT;
        int awaited;
        long dueAt;
    }

    /** The moves a second, and the time from when a shot was due to when the opponent heard of it. */
    record Outcome(double rate, double medianMillis, double slowMillis) {}

    /** Like today's browser, it asks for changes and its people are players. Or else it is like the first release's. */
    Crowd(int port, boolean isOfToday) throws IOException {
        this.port = port;
        query = isOfToday ? "?changes=true" : "";
        while (idle.size() < CONNECTIONS) {
            idle.add(connect());
        }
    }

    /** Makes games and places their fleets. Live ones have a WebSocket for each seat, and are the ones that are played. */
    void seat(int games, boolean live) throws IOException {
        List<Seats> tables = Stream.generate(Seats::new).limit(games).toList();
        forEach(tables, (table, wire) -> makePlayers(table, wire, () -> open(table, wire, () -> idle.add(wire))));
        for (Seats table : live ? tables : List.<Seats>of()) {
            for (int seat = 0; seat < 2; seat++) {
                listen(table, seat);
            }
            ready.add(table);
        }
        reconnect();
    }

    /** Plays games between these players, drawn by chance. In each, both fire once and one resigns. */
    void finishRated(int games, List<Client.Member> players) throws IOException {
        Random random = new Random(games);
        forEach(Stream.generate(Seats::new).limit(games).toList(), (table, wire) -> {
            int[] drawn = random.ints(0, players.size()).distinct().limit(2).toArray();
            Arrays.setAll(table.players, seat -> keyOf(players.get(drawn[seat])));
            Runnable resign = () ->
                    wire.post(table.path + "/resign", bearer(table, random.nextInt(2)), "", over -> idle.add(wire));
            open(table, wire, () -> shoot(table, wire, () -> shoot(table, wire, resign)));
        });
    }

    /** For a server that takes any shot at any game. */
    void imagine(int games) {
        while (ready.size() < games) {
            Seats table = new Seats();
            table.path = "/api/games/" + BareServer.id(ready.size());
            ready.add(table);
        }
    }

    /** Fires so many shots at this rate, or as fast as they are answered if it is infinite. */
    Outcome play(int shots, double rate) throws IOException {
        toldMillis = new DescriptiveStatistics();
        long start = System.nanoTime();
        for (int fired = 0; fired < shots || idle.size() < CONNECTIONS; pump()) {
            while (fired < shots
                    && !idle.isEmpty()
                    && !ready.isEmpty()
                    && start + fired * 1e9 / rate <= System.nanoTime()) {
                fire(
                        ready.remove(),
                        idle.remove(),
                        Double.isInfinite(rate) ? System.nanoTime() : start + (long) (fired * 1e9 / rate));
                fired++;
            }
        }
        return new Outcome(
                shots * 1e9 / (System.nanoTime() - start), toldMillis.getPercentile(50), toldMillis.getPercentile(99));
    }

    @Override
    public void close() throws IOException {
        for (Wire wire : wires) {
            wire.close();
        }
    }

    private void open(Seats table, Wire wire, Runnable then) {
        wire.post("/api/games", table.players[0], query.isEmpty() ? "{}" : "{\"rated\":true}", created -> {
            Client.Ticket ticket = Client.Ticket.of(Client.parse(created));
            table.path = ticket.game();
            table.tokens[0] = ticket.token();
            wire.post(table.path + "/join", table.players[1], "{}", joined -> {
                table.tokens[1] = Client.Ticket.of(Client.parse(joined)).token();
                wire.post(
                        table.path + "/fleet",
                        bearer(table, 0),
                        FLEET,
                        one -> wire.post(table.path + "/fleet", bearer(table, 1), FLEET, both -> then.run()));
            });
        });
    }

    private void fire(Seats table, Wire wire, long dueAt) {
        table.dueAt = dueAt;
        table.awaited = table.version + 1;
        shoot(table, wire, () -> {
            idle.add(wire);
            ready.add(table);
        });
    }

    private void shoot(Seats table, Wire wire, Runnable then) {
        int shot = ((table.version - FIRST_SHOT) / 2 + 1) * 37 % 100;
        String body = "{\"version\":" + table.version + ",\"cells\":[\"" + (char) ('A' + shot / 10) + (shot % 10 + 1)
                + "\"]}";
        wire.post(table.path + "/shots" + query, bearer(table, table.version++ % 2), body, answer -> then.run());
    }

    private void makePlayers(Seats table, Wire wire, Runnable then) {
        if (query.isEmpty()) {
            then.run();
            return;
        }
        wire.post(
                "/api/players",
                "",
                "{}",
                first -> wire.post("/api/players", "", "{}", second -> {
                    table.players[0] = keyOf(Client.Member.of(Client.parse(first)));
                    table.players[1] = keyOf(Client.Member.of(Client.parse(second)));
                    then.run();
                }));
    }

    private static String keyOf(Client.Member player) {
        return "Player-Key: " + player.key() + "\r\n";
    }

    private static String bearer(Seats table, int seat) {
        return "Authorization: Bearer " + table.tokens[seat] + "\r\n";
    }

    private void listen(Seats table, int seat) throws IOException {
        boolean[] greeted = {false};
        connect().upgrade(table.path + "/live" + query, table.tokens[seat], view -> {
            greeted[0] = true;
            if (table.awaited % 2 == seat && view.startsWith("{\"version\":" + table.awaited + ",")) {
                toldMillis.addValue((System.nanoTime() - table.dueAt) / 1e6);
            }
        });
        while (!greeted[0]) {
            pump();
        }
    }

    private void forEach(List<Seats> tables, BiConsumer<Seats, Wire> job) throws IOException {
        for (Iterator<Seats> next = tables.iterator(); next.hasNext() || idle.size() < CONNECTIONS; pump()) {
            while (next.hasNext() && !idle.isEmpty()) {
                job.accept(next.next(), idle.remove());
            }
        }
    }

    /** A request's connection that is left idle is closed by the server. */
    void reconnect() throws IOException {
        for (int connection = 0; connection < CONNECTIONS; connection++) {
            idle.remove().close();
            idle.add(connect());
        }
    }

    private static Selector openSelector() {
        try {
            return Selector.open();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private Wire connect() throws IOException {
        Wire wire = new Wire(port, SELECTOR);
        wires.add(wire);
        return wire;
    }

    private void pump() throws IOException {
        SELECTOR.select(1);
        for (SelectionKey key : SELECTOR.selectedKeys()) {
            ((Wire) key.attachment()).read(buffer);
        }
        SELECTOR.selectedKeys().clear();
    }
}
