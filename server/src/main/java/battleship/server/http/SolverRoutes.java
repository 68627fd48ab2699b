package battleship.server.http;

import battleship.rules.Seat;
import battleship.rules.game.View;
import battleship.rules.notation.ShotLog;
import battleship.rules.placing.Dock;
import battleship.rules.port.Hint;
import battleship.rules.words.Message;
import battleship.server.games.Room;
import battleship.server.work.FairShare;
import battleship.solver.review.Review;
import battleship.table.HostedGame;
import battleship.web.SolverAnswers;
import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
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
        Dock dock =
                SolverAnswers.dock(request.body(), "ships", seat, room.game().setup());
        return Reply.json(solver.run(() -> SolverAnswers.randomFleet(dock)));
    }

    Reply hint(Request request) {
        Room room = request.room();
        View view = room.game().game().viewFor(request.seat(room));
        Hint.due(view).orElseThrow();
        return Reply.json(solver.run(() -> SolverAnswers.hint(view)));
    }

    Reply odds(Request request) {
        ShotLog log = SolverAnswers.log(request.body());
        return Reply.json(solver.run(() -> SolverAnswers.odds(log)));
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
            mine.complete(Reply.json(solver.run(() -> SolverAnswers.review(game.everyStage()))));
        } catch (RuntimeException | Error failure) {
            reviews.asMap().remove(room.id(), mine);
            mine.complete(Reply.problem(failure));
        }
        return mine.join();
    }
}
