package battleship.terminal.online;

import battleship.formats.Sha256;
import battleship.formats.json.Json;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The seats on one server that may be nobody's yet. They go to the user's player, so the private link brings them. */
final class GuestSeats {
    private final SecretFiles files;
    private final Records records;
    private final Api api;
    private final String server;

    GuestSeats(SecretFiles files, Records records, Api api) {
        this.files = files;
        this.records = records;
        this.api = api;
        server = Sha256.hex(api.address("")).substring(0, 24);
    }

    void add(Ticket ticket) {
        try {
            write(ticket);
        } catch (IOException failure) {
            // Coming back to its game adopts it too.
        }
    }

    /** A seat that the server cannot be asked about now waits for the next time. */
    void giveAllTo(Map<String, String> player) {
        try {
            addThoseOfEarlierReleases();
            for (Path file : files.startingWith("guest-" + server)) {
                String[] seat = SecretFiles.read(file).orElse("").split(" ", -1);
                if (seat.length == 2 && seat[0].matches("\\w+") && seat[1].matches("\\w+")) {
                    give(new Link(api, seat[0]), seat[1], player);
                }
                files.delete(file);
            }
        } catch (IOException | Api.Declined later) {
            // Their files are still there.
        }
    }

    /** Gives the player's own ticket, unless the seat is another's, they have another, or the token or game is gone. */
    Optional<ObjectNode> give(Link link, String token, Map<String, String> player) {
        Map<String, String> both = new HashMap<>(player);
        both.putAll(Api.bearing(Optional.of(token)));
        return Api.unless(
                no -> !no.isPassing() && no.status() != 403,
                () -> api.ask(link.path("/seat"), both, Optional.of(Json.object())));
    }

    /** A ticket's file does not name its game, but a finished game's record does. */
    private void addThoseOfEarlierReleases() throws IOException {
        Path done = files.path("listed-" + server);
        if (Files.exists(done)) {
            return;
        }
        for (String game : records.gameIds()) {
            for (Ticket ticket : new Tickets(files).kept(new Link(api, game))) {
                write(ticket);
            }
        }
        files.write(done, "");
    }

    private void write(Ticket ticket) throws IOException {
        String game = ticket.link().game();
        files.write(
                files.path("guest-" + server + "-" + game + "-" + ticket.seat().index()), game + " " + ticket.token());
    }
}
