package battleship.server.tournaments;

import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.formats.json.SetupJson;
import battleship.requests.GameOptions;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import battleship.server.database.Database;
import battleship.server.http.Feed;
import battleship.server.http.Limits;
import battleship.server.http.Problem;
import battleship.server.http.QrCode;
import battleship.server.http.Reply;
import battleship.server.http.Request;
import battleship.server.http.Routes;
import battleship.server.lobby.LobbyRoutes;
import battleship.server.lobby.NewGames;
import battleship.server.players.SignedIn;
import battleship.table.Lineup;
import java.util.Optional;

/** Making, entering and running tournaments. */
public record TournamentRoutes(Database database, Tournaments tournaments, Followers followers, NewGames newGames) {
    private static final int USUAL_CLOCK = 30;
    private static final int USUAL_PAUSE = 20;
    private static final int SECONDS_IN_A_DAY = 24 * 3600;

    public void addTo(Routes routes) {
        routes.post("/api/tournaments", this::create);
        routes.get("/api/tournaments/{id}", this::standings);
        routes.get("/api/tournaments/{id}/games", this::games);
        routes.get("/api/tournaments/{id}/qr", this::qrCode);
        routes.post("/api/tournaments/{id}/enter", this::enter);
        routes.post("/api/tournaments/{id}/withdraw", this::withdraw);
        routes.post("/api/tournaments/{id}/start", this::start);
        routes.post("/api/tournaments/{id}/finish", this::finish);
        routes.live("/api/tournaments/{id}/live", this::follow);
    }

    private Reply create(Request request) {
        SignedIn organiser = SignedIn.required(database, request);
        Fields body = request.body();
        Setup setup = GameOptions.duel(request.json());
        boolean rated = body.flagOr("rated", LobbyRoutes.isRateable(setup));
        if (rated) {
            LobbyRoutes.requireRateable(setup);
        }
        Tournament.Format format = new Tournament.Format(
                Lineup.newName(body.text("name")).orElseThrow(),
                Json.write(SetupJson.write(setup)),
                number(body, "clock", 5, SECONDS_IN_A_DAY).orElse(USUAL_CLOCK),
                number(body, "pause", 0, SECONDS_IN_A_DAY).orElse(USUAL_PAUSE),
                rated);
        int rounds = number(body, "rounds", 1, Tournaments.MOST_ROUNDS).orElse(0);
        request.charge(Limits.Rate.TOURNAMENTS);
        newGames.requireFit(setup);
        return reply(tournaments.create(organiser, format, rounds, request.idempotencyKey()))
                .withStatus(201);
    }

    private Reply standings(Request request) {
        return reply(tournaments.get(request.id()));
    }

    private Reply games(Request request) {
        return Reply.json(tournaments.get(request.id()).games());
    }

    private Reply enter(Request request) {
        return reply(tournaments.enter(request.id(), SignedIn.required(database, request)));
    }

    private Reply withdraw(Request request) {
        SignedIn asker = SignedIn.required(database, request);
        Fields body = request.body();
        return reply(tournaments.withdraw(request.id(), asker, body.has("player") ? body.text("player") : asker.id()));
    }

    private Reply start(Request request) {
        return reply(tournaments.start(request.id(), SignedIn.required(database, request)));
    }

    private Reply finish(Request request) {
        return reply(tournaments.finish(request.id(), SignedIn.required(database, request)));
    }

    private Reply qrCode(Request request) {
        tournaments.get(request.id());
        return QrCode.of(request, "/t/" + request.id()).picture();
    }

    private static Optional<Integer> number(Fields body, String key, int least, int most) {
        Optional<Integer> number = body.has(key) ? Optional.of(body.number(key)) : Optional.empty();
        if (number.filter(given -> given < least || given > most).isPresent()) {
            throw new Problem(
                    422,
                    Message.of("problem.out-of-range")
                            .with("key", key)
                            .with("from", least)
                            .with("to", most));
        }
        return number;
    }

    private static Reply reply(Standings standings) {
        return Reply.text(Reply.JSON, standings.whole());
    }

    private Feed.Opening follow(Request request) {
        String id = request.id();
        Standings first = tournaments.get(id);
        return socket -> new StandingsFeed(followers, id, first, socket);
    }
}
