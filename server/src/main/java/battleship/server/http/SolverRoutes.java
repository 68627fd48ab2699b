package battleship.server.http;

import battleship.formats.json.Fields;
import battleship.formats.json.FleetJson;
import battleship.formats.json.Json;
import battleship.formats.json.OddsJson;
import battleship.rules.Fleet;
import battleship.rules.Labels;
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
import battleship.solver.review.Grade;
import battleship.solver.review.Hints;
import battleship.solver.review.PaperOdds;
import battleship.solver.review.Review;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;

/** Random fleets, odds, hints and reviews. */
final class SolverRoutes {
    private static final int MOST_SHOTS_REVIEWED = 800;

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
        if (last.shots().size() > MOST_SHOTS_REVIEWED) {
            throw new Problem(
                    422,
                    "The server reviews games of up to " + MOST_SHOTS_REVIEWED
                            + " shots. Download the record, and use battleship review.");
        }
        Reply known = reviews.getIfPresent(match.id());
        return known != null
                ? known
                : workers.study(last.rules(), () -> reviews.get(match.id(), id -> Reply.json(review(match, last))));
    }

    private static Fields withShips(Fields body) {
        return body.has("ships") ? body : new Fields(Json.object().set("ships", JsonNodeFactory.instance.arrayNode()));
    }

    private static ObjectNode review(Match match, View last) {
        List<Game> games = new ArrayList<>(List.of(Game.start(match.opening())));
        match.moves()
                .forEach(
                        move -> games.add(games.get(games.size() - 1).play(move).orElseThrow()));
        Review review = Review.of(last, version -> games.get(version).publicView());
        Labels labels = last.rules().labels();
        ObjectNode json = Json.object().put("exact", review.isExact()).put("tolerance", Review.TOLERANCE);
        ArrayNode shots = json.putArray("shots");
        for (Grade grade : review.grades()) {
            ObjectNode shot = shots.addObject()
                    .put("chance", grade.chance())
                    .put("best", labels.name(grade.best()))
                    .put("bestChance", grade.bestChance())
                    .put("mistake", grade.isMistake());
            grade.bestTarget().ifPresent(target -> shot.put("bestTarget", target.index()));
            shot.set("chances", OddsJson.chances(grade.heat(), labels));
        }
        ArrayNode players = json.putArray("players");
        for (Seat seat : last.setup().seats()) {
            Review.Card card = review.card(seat);
            ObjectNode player = players.addObject()
                    .put("shots", card.grades().size())
                    .put("hits", card.hits())
                    .put("expected", card.expected())
                    .put("onOffer", card.onOffer())
                    .put("mistakes", card.mistakes().size());
            card.costliest().stream().map(review.grades()::indexOf).forEach(player.putArray("costliest")::add);
        }
        return json;
    }
}
