package battleship.formats.fairplay;

import battleship.formats.json.ViewJson;
import battleship.rules.Verdict;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Plays a finished game again from its last view, against the fleets that it revealed. */
public final class Rerun {
    private Rerun() {}

    /** The game before its first move, and after each. Everyone is seated from the start, so moves have other numbers. */
    public static Verdict<List<Game>> of(View end) {
        List<Game> games = new ArrayList<>(List.of(Game.start(end.setup())));
        List<Move> moves = end.events().stream()
                .filter(event -> event.match(joined -> false, placed -> true, fired -> true, left -> true))
                .flatMap(event -> event.cause(end).stream())
                .toList();
        for (Move move : moves) {
            Verdict<Game> next = games.get(games.size() - 1).play(move);
            if (next.refusal().isPresent()) {
                return Verdict.refuse(next.refusal().get());
            }
            games.add(next.orElseThrow());
        }
        return Verdict.accept(games);
    }

    /** Where the game goes otherwise than the viewer was told. */
    static Optional<Message> fault(View end) {
        return of(end).map(games -> games.get(games.size() - 1))
                .map(game -> end.you().map(game::viewFor).orElseGet(game::publicView))
                .match(
                        truth -> difference(unnumbered(end), unnumbered(truth)),
                        refusal ->
                                Optional.of(Message.of("fair-play.breaks-rules").with("refusal", refusal.sentence())));
    }

    private static Optional<Message> difference(JsonNode told, JsonNode truth) {
        for (int at = 0; at < told.path("shots").size(); at++) {
            if (!told.path("shots").path(at).equals(truth.path("shots").path(at))) {
                return Optional.of(Message.of("fair-play.wrong-answer").with("number", at + 1));
            }
        }
        return told.equals(truth) ? Optional.empty() : Optional.of(Message.of("fair-play.wrong-result"));
    }

    /** Views are compared as JSON, so whatever a new kind of event puts on the wire is checked with no change here. */
    private static JsonNode unnumbered(View view) {
        ObjectNode json = ViewJson.write(view);
        for (String number : List.of("version", "move", "joinMove", "placeMove")) {
            json.findParents(number).forEach(parent -> ((ObjectNode) parent).remove(number));
        }
        return json;
    }
}
