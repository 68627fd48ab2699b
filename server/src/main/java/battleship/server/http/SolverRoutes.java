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
import battleship.rules.words.Message;
import battleship.server.games.Room;
import battleship.server.work.FairShare;
import battleship.solver.odds.Oddsmaker;
import battleship.solver.placing.Layouts;
import battleship.solver.review.Hints;
import battleship.solver.review.PaperOdds;
import battleship.solver.review.Review;
import battleship.table.HostedGame;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Random fleets, odds, hints and reviews. */
final class SolverRoutes {

    private final FairShare solver;
    private final AsyncCache<String, Reply> reviews = Caffeine.newBuilder()
            .maximumWeight(16 << 20)
            .<String, Reply>weigher((id, reply) -> reply.size())
            .buildAsync();

    SolverRoutes(FairShare solver) {
        this.solver = solver;
    }

    Reply randomFleet(Request request) {
        Room room = request.room();
        Seat seat = request.seat(room);
        Setup setup = room.game().setup();
        if (!setup.owners().contains(seat)) {
            throw new Problem(409, Message.of("problem.no-fleet"));
        }
        Dock dock = FleetJson.readShips(withShips(request.body()), "ships", setup)
                .then(placed -> setup.dock(seat).placeAll(placed.ships()))
                .orElseThrow();
        Fleet fleet =
                solver.run(() -> new Layouts(dock).next(new SecureRandom()).orElseThrow());
        return Reply.json(
                Json.object().set("ships", FleetJson.ships(fleet, setup.rules().labels())));
    }

    Reply hint(Request request) {
        Room room = request.room();
        View view = room.game().game().viewFor(request.seat(room));
        Hint.due(view).orElseThrow();
        Hint hint = solver.run(() -> Hints.of(view).orElseThrow());
        return Reply.json(OddsJson.write(hint, view.rules().labels()).put("version", view.version()));
    }

    Reply odds(Request request) {
        Fields body = request.body();
        Verdict<ShotLog> log = Verdict.accept(ShotLog.empty(GameOptions.rules(body)));
        for (String shot : body.has("shots") ? body.texts("shots") : List.<String>of()) {
            log = log.then(soFar -> soFar.then(shot));
        }
        ShotLog whole = log.orElseThrow();
        PaperOdds odds =
                solver.run(() -> PaperOdds.of(whole, Oddsmaker.Patience.USUAL).orElseThrow());
        return Reply.json(
                OddsJson.write(whole.rules(), odds.odds().layouts(), odds.odds().cells(), odds.heat()));
    }

    Reply review(Request request) {
        Room room = request.room();
        HostedGame game = GameRoutes.finished(room, Message.of("problem.review-too-early"));
        View last = game.game().publicView();
        if (last.shots().size() > Review.MOST_SHOTS_COUNTED) {
            throw new Problem(422, Message.of("problem.review-too-long").with("count", Review.MOST_SHOTS_COUNTED));
        }
        // The first to ask does the work, and the others wait for it.
        CompletableFuture<Reply> mine = new CompletableFuture<>();
        CompletableFuture<Reply> known = reviews.asMap().putIfAbsent(room.id(), mine);
        if (known != null) {
            return known.join();
        }
        try {
            mine.complete(Reply.json(ReviewJson.write(solver.run(() -> review(game, last)), last.setup())));
        } catch (RuntimeException | Error failure) {
            reviews.asMap().remove(room.id(), mine);
            mine.complete(Reply.problem(failure));
        }
        return mine.join();
    }

    private static Fields withShips(Fields body) {
        return body.has("ships") ? body : new Fields(Json.object().set("ships", JsonNodeFactory.instance.arrayNode()));
    }

    private static Review review(HostedGame game, View last) {
        List<Game> games = new ArrayList<>(List.of(Game.start(game.opening())));
        game.moves()
                .forEach(
                        move -> games.add(games.get(games.size() - 1).play(move).orElseThrow()));
        return Review.of(last, version -> games.get(version).publicView());
    }
}
