package battleship.server.http;

import battleship.formats.json.Fields;
import battleship.formats.json.FleetJson;
import battleship.formats.json.Json;
import battleship.formats.json.OddsJson;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Game;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.notation.ShotLog;
import battleship.rules.placing.Dock;
import battleship.rules.port.Hint;
import battleship.server.games.Match;
import battleship.server.games.Problem;
import battleship.server.games.Room;
import battleship.server.games.Workers;
import battleship.solver.odds.Oddsmaker;
import battleship.solver.placing.Layouts;
import battleship.solver.review.Hints;
import battleship.solver.review.PaperOdds;
import battleship.solver.review.Review;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;

/** Random fleets, odds, hints and reviews. */
final class SolverRoutes {

    private final Workers workers;
    private final Cache<String, Reply> reviews = Caffeine.newBuilder()
            .maximumWeight(16 << 20)
            .<String, Reply>weigher((id, reply) -> reply.size())
            .build();

    SolverRoutes(Workers workers) {
        this.workers = workers;
    }

    Reply randomFleet(Request request) {
        Room room = request.room();
        Seat seat = request.seat(room);
        Setup setup = room.match().setup();
        if (!setup.owners().contains(seat)) {
            throw new Problem(409, "In this game you have no fleet to place.");
        }
        Dock dock = FleetJson.readShips(withShips(request.body()), "ships", setup)
                .then(placed -> setup.dock(seat).placeAll(placed.ships()))
                .orElseThrow();
        Fleet fleet = workers.placing(
                setup.rules(), () -> new Layouts(dock).next(new SecureRandom()).orElseThrow());
        return Reply.json(
                Json.object().set("ships", FleetJson.ships(fleet, setup.rules().labels())));
    }

    Reply hint(Request request) {
        Room room = request.room();
        View view = room.match().game().viewFor(request.seat(room));
        Hint.due(view).orElseThrow();
        Hint hint = workers.study(view.rules(), () -> Hints.of(view).orElseThrow());
        return Reply.json(OddsJson.write(hint, view.rules().labels()).put("version", view.version()));
    }

    Reply odds(Request request) {
        Fields body = request.body();
        Verdict<ShotLog> log = Verdict.accept(ShotLog.empty(Choices.rules(body)));
        for (String shot : body.has("shots") ? body.texts("shots") : List.<String>of()) {
            log = log.then(soFar -> soFar.then(shot));
        }
        ShotLog whole = log.orElseThrow();
        PaperOdds odds = workers.study(
                whole.rules(),
                () -> PaperOdds.of(whole, Oddsmaker.Patience.USUAL).orElseThrow());
        return Reply.json(
                OddsJson.write(whole.rules(), odds.odds().layouts(), odds.odds().cells(), odds.heat()));
    }

    Reply review(Request request) {
        Match match = GameRoutes.finished(request, "A review shows the odds");
        View last = match.game().publicView();
        if (last.shots().size() > Review.MOST_SHOTS_COUNTED) {
            throw new Problem(
                    422,
                    "The server reviews games of up to " + Review.MOST_SHOTS_COUNTED
                            + " shots. Download the record, and use battleship review.");
        }
        Reply known = reviews.getIfPresent(match.id());
        return known != null
                ? known
                : workers.review(
                        last.rules(),
                        () -> reviews.get(
                                match.id(), id -> Reply.json(ReviewJson.write(review(match, last), last.setup()))));
    }

    private static Fields withShips(Fields body) {
        return body.has("ships") ? body : new Fields(Json.object().set("ships", JsonNodeFactory.instance.arrayNode()));
    }

    private static Review review(Match match, View last) {
        List<Game> games = new ArrayList<>(List.of(Game.start(match.opening())));
        match.moves()
                .forEach(
                        move -> games.add(games.get(games.size() - 1).play(move).orElseThrow()));
        return Review.of(last, version -> games.get(version).publicView());
    }
}
