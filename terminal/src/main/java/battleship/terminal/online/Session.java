package battleship.terminal.online;

import static java.util.Objects.requireNonNull;

import battleship.console.screen.Host;
import battleship.formats.Shell;
import battleship.formats.fairplay.FairPlay;
import battleship.formats.fairplay.ServerView;
import battleship.formats.fairplay.Terms;
import battleship.formats.input.BadInput;
import battleship.rules.Contest;
import battleship.rules.Reason;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Phase;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.placing.RandomPlacer;
import battleship.rules.port.Port;
import battleship.rules.words.Message;
import battleship.terminal.online.SeatRequests.Request;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** One person's time online: a game, and the rematches that follow it. */
public final class Session implements Host, AutoCloseable {
    /** With these a server says that it gave no seat for a key. Any other failure may be a proxy's. */
    private static final List<Integer> NO_SEAT = List.of(400, 409, 413, 422);

    private final SecretFiles files;
    private final Tickets tickets;
    private final SeatRequests requests;
    private final Path records;
    private final BiConsumer<RemoteGame, RandomPlacer> onEntering;
    private volatile Runnable listener = () -> {};
    private volatile @Nullable RemoteGame game;

    /**
     * A game as it looks before a seat is taken.
     *
     * @param setup its rules and players
     * @param terms what the server is then held to
     * @param clock a sentence about its clock, if it has one and a seat is open
     */
    public record Preview(Setup setup, Terms terms, Optional<Message> clock) {}

    public Session(Path dataFolder, BiConsumer<RemoteGame, RandomPlacer> onEntering) {
        this(dataFolder, dataFolder.resolve("online"), onEntering);
    }

    private Session(Path dataFolder, Path secrets, BiConsumer<RemoteGame, RandomPlacer> onEntering) {
        files = new SecretFiles(secrets);
        tickets = new Tickets(files);
        requests = new SeatRequests(files);
        records = dataFolder.resolve("games");
        this.onEntering = onEntering;
    }

    /** A bot's seats are kept apart, so that it never takes its author's. */
    public static Session ofABot(Path dataFolder, BiConsumer<RemoteGame, RandomPlacer> onEntering) {
        return new Session(dataFolder, dataFolder.resolve("online").resolve("bots"), onEntering);
    }

    /** Creates a game, with the body that the API takes. The server is held to the terms. */
    public RemoteGame host(Api api, ObjectNode body, Terms terms) {
        return takeSeat(api, "/api/games", requests.open(api.address("/api/games"), body), Optional.empty(), terms);
    }

    /** Takes back a seat that this account has, if it has one that is not in use. */
    public Optional<RemoteGame> rejoin(Api.Link link) {
        return tickets.claim(link).map(ticket -> enter(seated(ticket, Optional.empty())));
    }

    public Preview preview(Api.Link link) {
        ObjectNode json = link.api().insist(link.path(""), Optional.empty(), Optional.empty());
        ServerView told = RemoteGame.read(json);
        boolean isOpen = told.view().phase() == Phase.WAITING && !json.has("isRematch");
        return new Preview(
                told.view().setup(), told.terms(), isOpen ? new Notices(told.view(), json).clock() : Optional.empty());
    }

    /** Takes an open seat. In a full game it takes one whose ticket never arrived, or else watches. */
    public RemoteGame join(Api.Link link, ObjectNode body, Terms terms) {
        String path = link.path("/join");
        String address = link.api().address(path);
        Optional<Request> request = Optional.of(requests.open(address, body));
        while (request.isPresent()) {
            try {
                return takeSeat(link.api(), path, request.get(), Optional.of(link.game()), terms);
            } catch (Api.Declined declined) {
                if (declined.status() != 409) {
                    throw declined;
                }
                request = requests.forget(request.get()) ? requests.unanswered(address) : Optional.empty();
            }
        }
        return watch(link);
    }

    public RemoteGame watch(Api.Link link) {
        RemoteGame watched =
                new RemoteGame(this, link, Optional.empty(), new FairPlay(link.game(), Optional.empty()), () -> {});
        watched.remark(Message.of("online.watching"));
        return enter(watched);
    }

    /** The game that was entered last, if any was. */
    public Optional<RemoteGame> current() {
        return Optional.ofNullable(game);
    }

    /** Takes in the game's news, and says whether a screen would look different. */
    public boolean catchUp() {
        return game != null && game().catchUp();
    }

    private RemoteGame game() {
        return requireNonNull(game);
    }

    /** The listener is run, on any thread, when the game may have something to catch up on. */
    public void listen(Runnable onNews) {
        listener = onNews;
    }

    /** Keeps the record of a game that is over, and says what a player who is leaving should know. */
    public Message farewell() {
        if (game().publicView().phase() != Phase.OVER) {
            return game().wayBack();
        }
        try {
            Path file = Files.createDirectories(records)
                    .resolve("online-" + game().link().game() + ".jsonl");
            if (!Files.exists(file)) {
                Files.writeString(file, game().record());
            }
            return Shell.lookingBackAt(file);
        } catch (IOException | Api.Declined failure) {
            return Message.of("leaving.record-not-saved")
                    .with("link", game().link().toString());
        }
    }

    @Override
    public Verdict<Port> open(Rules rules, List<String> kinds, Seas seas) {
        return Verdict.refuse(Reason.NOT_NOW.because(Message.of("online.use-host")));
    }

    @Override
    public RandomPlacer placer() {
        return dock -> game().complete(dock);
    }

    @Override
    public void close() throws IOException {
        if (game != null) {
            game().stop();
        }
        files.close();
    }

    void signal() {
        listener.run();
    }

    /** Goes on to the seat that a server's answer gives. */
    RemoteGame enter(Api api, ObjectNode answer, Terms terms, Runnable onceKept) {
        Ticket ticket = ticket(api, answer);
        try {
            tickets.keep(ticket);
        } catch (IOException failure) {
            RemoteGame joined = seated(ticket, Optional.of(terms));
            joined.remark(Message.of("online.seat-not-saved").with("cause", BadInput.describe(failure)));
            return enter(joined);
        }
        onceKept.run();
        try {
            return enter(seated(ticket, Optional.of(terms)));
        } catch (Api.Declined declined) {
            throw new Api.Declined(
                    declined.status(),
                    Message.of("online.seated-but-failed")
                            .with("failure", declined.sentence())
                            .with("link", ticket.link().toString()));
        }
    }

    private RemoteGame takeSeat(Api api, String path, Request request, Optional<String> game, Terms terms) {
        ObjectNode answer;
        try {
            answer = api.askForSeat(path, request.key(), request.body());
        } catch (Api.Declined declined) {
            if (NO_SEAT.contains(declined.status())) {
                requests.forget(request);
            }
            throw declined;
        }
        game.ifPresent(id -> answer.put("id", id));
        return enter(api, answer, terms, () -> requests.forget(request));
    }

    private static Ticket ticket(Api api, ObjectNode answer) {
        String id = answer.path("id").asText();
        String token = answer.path("token").asText();
        List<Seat> seats = Seat.forPlayers(Contest.BATTLE.mostPlayers());
        int seat = answer.path("seat").asInt(-1);
        if (!id.matches("\\w+") || !token.matches("\\w+") || seat < 0 || seat >= seats.size()) {
            throw new Api.Declined(Api.NOT_UNDERSTOOD, Message.of("online.not-a-seat"));
        }
        return new Ticket(new Api.Link(api, id), seats.get(seat), token);
    }

    private RemoteGame seated(Ticket ticket, Optional<Terms> terms) {
        FairPlay check = tickets.readNotes(ticket);
        terms.ifPresent(check::agree);
        return new RemoteGame(
                this, ticket.link(), Optional.of(ticket.token()), check, () -> tickets.keepNotes(ticket, check));
    }

    private RemoteGame enter(RemoteGame next) {
        if (game != null) {
            farewell();
            game().stop();
        }
        game = next;
        next.start();
        onEntering.accept(next, placer());
        return next;
    }
}
