package battleship.server.analysis;

import battleship.requests.SolverAnswers;
import battleship.rules.Seat;
import battleship.rules.game.View;
import battleship.rules.notation.ShotLog;
import battleship.rules.placing.Dock;
import battleship.rules.port.Hint;
import battleship.rules.words.Message;
import battleship.server.games.GameRoutes;
import battleship.server.games.Room;
import battleship.server.games.Rooms;
import battleship.server.http.Problem;
import battleship.server.http.Reply;
import battleship.server.http.Request;
import battleship.server.http.Routes;
import battleship.server.work.FairShare;
import battleship.solver.review.Review;
import battleship.solver.review.ShipsAfloat;
import battleship.table.HostedGame;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.concurrent.CompletableFuture;

/** Random fleets, odds, hints and reviews. */
public final class SolverRoutes {

    private final Rooms rooms;
    private final FairShare solver;
    private final AsyncCache<String, Reply> reviews = Caffeine.newBuilder()
            .maximumWeight(16 << 20)
            .<String, Reply>weigher((id, reply) -> reply.size())
            .buildAsync();

    public SolverRoutes(Rooms rooms, FairShare solver) {
        this.rooms = rooms;
        this.solver = solver;
    }

    public void addTo(Routes routes) {
        routes.post("/api/games/{id}/random-fleet", this::randomFleet);
        routes.get("/api/games/{id}/hint", this::hint);
        routes.get("/api/games/{id}/review", this::review);
        routes.post("/api/odds", this::odds);
    }

    private Reply randomFleet(Request request) {
        Room room = rooms.get(request.id());
        Seat seat = room.tokens().seat(request);
        Dock dock =
                SolverAnswers.dock(request.body(), "ships", seat, room.game().setup());
        return Reply.json(solver.run(() -> SolverAnswers.randomFleet(dock)));
    }

    private Reply hint(Request request) {
        Room room = rooms.get(request.id());
        View view = room.game().game().viewFor(room.tokens().seat(request));
        Hint.due(view).orElseThrow();
        return Reply.json(solver.run(() -> SolverAnswers.hint(view)));
    }

    private Reply odds(Request request) {
        ShotLog log = SolverAnswers.log(request.body());
        return Reply.json(solver.run(() -> {
            ObjectNode odds = SolverAnswers.odds(log);
            ShipsAfloat afloat = ShipsAfloat.of(log);
            afloat.sure().forEach(odds.putArray("afloat")::add);
            afloat.count().ifPresent(count -> odds.put("afloatCount", count));
            return odds;
        }));
    }

    private Reply review(Request request) {
        Room room = rooms.get(request.id());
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
            mine.complete(Reply.json(solver.run(() -> SolverAnswers.review(game.everyStage()))));
        } catch (RuntimeException | Error failure) {
            reviews.asMap().remove(room.id(), mine);
            mine.complete(Reply.problem(failure));
        }
        return mine.join();
    }
}
