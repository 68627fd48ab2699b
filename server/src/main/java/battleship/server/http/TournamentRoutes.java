package battleship.server.http;

import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.formats.json.SetupJson;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import battleship.server.games.Identity;
import battleship.server.store.StoredTournament;
import battleship.server.tournaments.Standings;
import battleship.server.tournaments.Tournaments;
import battleship.table.Lineup;
import battleship.web.GameOptions;
import java.util.Optional;

/** Making, entering and running tournaments. */
record TournamentRoutes(Services services, Limits limits) {
    private static final int USUAL_CLOCK = 30;
    private static final int USUAL_PAUSE = 20;
    private static final int SECONDS_IN_A_DAY = 24 * 3600;

    Reply create(Request request) {
        Identity organiser = request.requiredPlayer();
        Fields body = request.body();
        Setup setup = GameOptions.duel(request.json());
        boolean rated = body.flagOr("rated", LobbyRoutes.isRateable(setup));
        if (rated) {
            LobbyRoutes.requireRateable(setup);
        }
        StoredTournament.Format format = new StoredTournament.Format(
                Lineup.newName(body.text("name")).orElseThrow(),
                Json.write(SetupJson.write(setup)),
                number(body, "clock", 5, SECONDS_IN_A_DAY).orElse(USUAL_CLOCK),
                number(body, "pause", 0, SECONDS_IN_A_DAY).orElse(USUAL_PAUSE),
                rated);
        int rounds = number(body, "rounds", 1, Tournaments.MOST_ROUNDS).orElse(0);
        limits.admit(Limits.Rate.TOURNAMENTS, request.address());
        services.newGames().requireFit(setup);
        return reply(services.tournaments().create(organiser, format, rounds, request.idempotencyKey()))
                .withStatus(201);
    }

    Reply standings(Request request) {
        return reply(services.tournaments().get(request.id()));
    }

    Reply games(Request request) {
        return Reply.json(services.tournaments().get(request.id()).games());
    }

    Reply enter(Request request) {
        return reply(services.tournaments().enter(request.id(), request.requiredPlayer()));
    }

    Reply withdraw(Request request) {
        Identity asker = request.requiredPlayer();
        Fields body = request.body();
        return reply(services.tournaments()
                .withdraw(request.id(), asker, body.has("player") ? body.text("player") : asker.id()));
    }

    Reply start(Request request) {
        return reply(services.tournaments().start(request.id(), request.requiredPlayer()));
    }

    Reply finish(Request request) {
        return reply(services.tournaments().finish(request.id(), request.requiredPlayer()));
    }

    Reply qrCode(Request request) {
        services.tournaments().get(request.id());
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
}
