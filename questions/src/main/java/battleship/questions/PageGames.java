package battleship.questions;

import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.formats.json.MoveJson;
import battleship.formats.json.MoveRoute;
import battleship.formats.record.GameRecord;
import battleship.formats.record.RecordLines;
import battleship.requests.GameOptions;
import battleship.rules.Seat;
import battleship.rules.game.Game;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.presentation.Actions;
import battleship.table.Computers;
import battleship.table.Requests;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Plays the page's games. Each question brings a game's record and seed from the browser's storage, and its answer has
 * the record to put back, so tabs that take turns with the storage cannot disagree.
 */
final class PageGames {
    private final PresentationJson presentation = new PresentationJson();
    private @Nullable PageGame latest;

    /** From a game's options or a daily hunt's day, from the records of the games that it is a rematch of, or from a record file. */
    ObjectNode start(Fields question) {
        List<GameRecord> earlier = earlier(question);
        ObjectNode answer = Json.object();
        String record;
        if (question.has("record")) {
            record = question.text("record");
        } else if (question.has("day")) {
            record = DailyAnswers.newRecord(question, answer);
        } else if (earlier.isEmpty()) {
            Setup setup = GameOptions.local(question);
            GameOptions.requireFit(setup.rules());
            record = RecordLines.of(setup, List.of());
        } else {
            Game last = earlier.get(earlier.size() - 1).last();
            record = RecordLines.of(new Actions(last.publicView()).rematch().orElseThrow(), List.of());
            last.setup().seats().stream()
                    .map(seat -> last.setup().seatInRematch(seat).index())
                    .forEach(answer.putArray("seats")::add);
            answer.put("gamesRemembered", Computers.GAMES_REMEMBERED);
        }
        return answer.setAll(answer(open(record, question), Optional.empty()));
    }

    ObjectNode play(Fields question) {
        String record = question.text("record");
        PageGame game = latest != null && latest.record().equals(record) ? latest : open(record, question);
        Setup setup = game.game().setup();
        Optional<Seat> seat = MoveJson.readSeat(question, "seat", setup);
        MoveRoute.named(question.text("route"))
                .map(route -> route.read(() -> question.object("body"), seat.orElseThrow(), setup))
                .ifPresent(sent -> game.play(Requests.of(sent)));
        if (question.text("route").equals("computer")) {
            game.letComputerFire();
        }
        return answer(game, seat);
    }

    private PageGame open(String record, Fields question) {
        // A game that is opened again must not draw the numbers that placed its fleets.
        long moves = Math.max(
                0, record.chars().filter(character -> character == '\n').count() - 1);
        Computers computers = new Computers(new SplittableRandom(Long.parseLong(question.text("seed")) + moves));
        for (GameRecord played : earlier(question)) {
            computers = computers.after(played.last());
        }
        latest = new PageGame(record, computers);
        return latest;
    }

    private static List<GameRecord> earlier(Fields question) {
        return question.has("earlier")
                ? question.texts("earlier").stream().map(GameRecord::read).toList()
                : List.of();
    }

    private ObjectNode answer(PageGame game, Optional<Seat> seat) {
        View view = seat.map(game.game()::viewFor).orElseGet(game.game()::publicView);
        return Json.object()
                .put("record", game.record())
                .put("computersTurn", game.isComputersTurn())
                .set("view", DailyAnswers.add(presentation.write(view), view));
    }
}
