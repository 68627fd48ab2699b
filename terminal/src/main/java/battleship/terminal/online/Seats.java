package battleship.terminal.online;

import battleship.formats.fairplay.FairPlay;
import battleship.formats.fairplay.ServerView;
import battleship.formats.fairplay.Terms;
import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.rules.Contest;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.game.Phase;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import battleship.terminal.online.SeatRequests.Request;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The ways into a game. Each makes it the session's game, and keeps its seat for coming back. */
public final class Seats {
    /** With these a server says that it gave no seat for a key. Any other failure may be a proxy's. */
    private static final List<Integer> NO_SEAT = List.of(400, 409, 413, 422);

    private final Session session;
    private final Tickets tickets;
    private final SeatRequests requests;

    /**
     * A game as it looks before a seat is taken.
     *
     * @param setup its rules and players
     * @param terms what the server is then held to
     * @param warnings what to know before taking a seat, if one is open
     */
    public record Preview(Setup setup, Terms terms, List<Message> warnings) {}

    Seats(Session session, Tickets tickets, SeatRequests requests) {
        this.session = session;
        this.tickets = tickets;
        this.requests = requests;
    }

    /** Creates a game, with the body that the API takes. The server is held to the terms. */
    public RemoteGame host(Api api, ObjectNode body, Terms terms) {
        return takeSeat(api, "/api/games", body, terms);
    }

    /** Asks for a stranger to play by a preset. The game may be a search, which {@link #followPairing} follows. */
    public RemoteGame pair(Api api, ObjectNode naming, Rules preset) {
        return takeSeat(api, "/api/pairings", naming.deepCopy().put("rules", preset.name()), new Terms(preset));
    }

    /** Goes on to the game that a search has been moved to, if it has. */
    public RemoteGame followPairing() {
        RemoteGame search = session.current().orElseThrow();
        if (!search.isSearch()) {
            session.prepare(search);
        }
        return search.pairedIn()
                .flatMap(id -> seatByKey(new Link(search.link().api(), id), Optional.of(search.terms())))
                .orElse(search);
    }

    /** Takes this player's own seat, whoever else on this account is in the game. */
    public Optional<RemoteGame> own(Link link) {
        return seatByKey(link, Optional.empty());
    }

    /** Takes back a seat that this account or its player has, if there is one that is not in use. */
    public Optional<RemoteGame> rejoin(Link link) {
        Account account = session.accounts().on(link.api());
        session.leave();
        Optional<Ticket> kept = tickets.claim(link);
        try {
            return kept.map(ticket -> account.adoptSeat(ticket)
                            .map(own -> ticket(link.api(), own))
                            .orElse(ticket))
                    .map(ticket -> session.enter(seated(ticket, Optional.empty())))
                    .or(() -> tickets.reserve(link) ? own(link) : Optional.empty());
        } catch (Api.Declined declined) {
            // A token ends when its player's key is replaced.
            if (declined.status() != 401) {
                throw declined;
            }
            return Optional.of(own(link).orElseThrow(() -> declined));
        }
    }

    public Preview preview(Link link) {
        session.accounts().on(link.api());
        ObjectNode json = link.api().get(link.path(""));
        ServerView told = RemoteGame.read(json);
        boolean isOpen = told.view().phase() == Phase.WAITING && !json.has("isRematch");
        List<Message> warnings = new ArrayList<>();
        if (isOpen) {
            new Notices(told.view(), json).clock().ifPresent(warnings::add);
        }
        if (isOpen && json.path("rated").asBoolean()) {
            warnings.add(Message.of("rating.rated"));
        }
        return new Preview(told.view().setup(), told.terms(), warnings);
    }

    /** Whether another screen of this account has a seat in a game. Whoever joins it here is then a guest. */
    public boolean isSeatedElsewhere(Link link) {
        return !tickets.reserve(link);
    }

    /** Takes an open seat. In a full game it takes one whose ticket never arrived, or else watches. */
    public RemoteGame join(Link link, ObjectNode body, Terms terms) {
        String path = link.path("/join");
        Map<String, String> player = isSeatedElsewhere(link)
                ? Map.of()
                : session.accounts().on(link.api()).made(body);
        // A request can be repeated only by whoever made it, so a guest's are kept apart from the player's.
        String address = link.api().address(path) + (player.isEmpty() ? " as a guest" : "");
        Optional<Request> request = Optional.of(requests.open(
                address, player.isEmpty() ? session.accounts().on(link.api()).asAGuest(body) : body));
        while (request.isPresent()) {
            try {
                return takeSeat(link.api(), path, player, request.get(), Optional.of(link.game()), terms);
            } catch (Api.Declined declined) {
                if (declined.status() != 409) {
                    throw declined;
                }
                request = requests.forget(request.get()) ? requests.unanswered(address) : Optional.empty();
            }
        }
        return watch(link);
    }

    public RemoteGame watch(Link link) {
        session.accounts().on(link.api());
        RemoteGame watched =
                new RemoteGame(session, link, Optional.empty(), new FairPlay(link.game(), Optional.empty()), () -> {});
        watched.remark(Message.of("online.watching"));
        return session.enter(watched);
    }

    /** It was asked for by a token, which may be a guest's. */
    RemoteGame enterRematch(Api api, ObjectNode answer, Terms terms) {
        session.accounts().on(api).holdAsAGuest(ticket(api, answer));
        return enter(api, answer, Optional.of(terms), () -> {});
    }

    /** Goes on to the seat that a server's answer gives. */
    private RemoteGame enter(Api api, ObjectNode answer, Optional<Terms> terms, Runnable onceKept) {
        Ticket ticket = ticket(api, answer);
        try {
            tickets.keep(ticket);
        } catch (IOException failure) {
            RemoteGame joined = seated(ticket, terms);
            joined.remark(Message.of("online.seat-not-saved").with("cause", BadInput.describe(failure)));
            return session.enter(joined);
        }
        onceKept.run();
        try {
            return session.enter(seated(ticket, terms));
        } catch (Api.Declined declined) {
            throw new Api.Declined(
                    declined.status(),
                    Message.of("online.seated-but-failed")
                            .with("failure", declined.sentence())
                            .with("link", ticket.link().toString()));
        }
    }

    private Optional<RemoteGame> seatByKey(Link link, Optional<Terms> terms) {
        Map<String, String> player = session.accounts().on(link.api()).known();
        if (player.isEmpty()) {
            return Optional.empty();
        }
        return Api.unless(no -> no.status() == 409, () -> {
            ObjectNode answer = link.api().insist(link.path("/seat"), player, Optional.of(Json.object()));
            return enter(link.api(), answer, terms, () -> {});
        });
    }

    private RemoteGame takeSeat(Api api, String path, ObjectNode body, Terms terms) {
        Map<String, String> player = session.accounts().on(api).made(body);
        return takeSeat(api, path, player, requests.open(api.address(path), body), Optional.empty(), terms);
    }

    private RemoteGame takeSeat(
            Api api, String path, Map<String, String> player, Request request, Optional<String> game, Terms terms) {
        ObjectNode answer;
        try {
            answer = api.once(path, request.key(), player, request.body());
        } catch (Api.Declined declined) {
            if (NO_SEAT.contains(declined.status())) {
                requests.forget(request);
            }
            throw declined;
        }
        game.ifPresent(id -> answer.put("id", id));
        if (player.isEmpty()) {
            session.accounts().on(api).holdAsAGuest(ticket(api, answer));
        }
        return enter(api, answer, Optional.of(terms), () -> requests.forget(request));
    }

    private static Ticket ticket(Api api, ObjectNode answer) {
        String id = answer.path("id").asText();
        String token = answer.path("token").asText();
        List<Seat> seats = Seat.forPlayers(Contest.BATTLE.mostPlayers());
        int seat = answer.path("seat").asInt(-1);
        if (!id.matches("\\w+") || !token.matches("\\w+") || seat < 0 || seat >= seats.size()) {
            throw new Api.Declined(Api.NOT_UNDERSTOOD, Message.of("online.not-a-seat"));
        }
        return new Ticket(new Link(api, id), seats.get(seat), token);
    }

    private RemoteGame seated(Ticket ticket, Optional<Terms> terms) {
        FairPlay check = tickets.readNotes(ticket);
        terms.ifPresent(check::agree);
        return new RemoteGame(
                session, ticket.link(), Optional.of(ticket.token()), check, () -> tickets.keepNotes(ticket, check));
    }
}
