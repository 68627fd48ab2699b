package battleship.rules.presentation;

import battleship.rules.Seat;
import battleship.rules.game.Event;
import battleship.rules.game.View;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A game's fire, in turns. A turn is a player's volleys at one target, one after another.
 *
 * @param view as whom it was heard
 * @param news what words it
 * @param turns in order
 * @param own the place of the viewer's last turn, or -1
 */
record Exchange(View view, News news, List<List<Event.Fired>> turns, int own) {
    static Exchange in(View view, News news) {
        List<List<Event.Fired>> turns = new ArrayList<>();
        Map<List<?>, List<Event.Fired>> goingOn = new HashMap<>();
        for (Event.Fired volley : view.turns()) {
            List<?> aim = List.of(volley.seat(), volley.target());
            goingOn.keySet().retainAll(List.of(aim));
            goingOn.computeIfAbsent(aim, another -> begin(turns)).add(volley);
        }
        List<Seat> shooters = turns.stream().map(turn -> turn.get(0).seat()).toList();
        return new Exchange(
                view, news, turns, view.you().map(shooters::lastIndexOf).orElse(-1));
    }

    /** The viewer's last turn, if they have had one. */
    List<List<Event.Fired>> ownTurn() {
        return turns.subList(Math.max(0, own), own + 1);
    }

    List<List<Event.Fired>> replies() {
        return turns.subList(own + 1, turns.size());
    }

    Stream<Report> oneByOne(List<List<Event.Fired>> some) {
        return some.stream().flatMap(turn -> news.together(turn, turn.get(0).target(), news.told(turn.get(0))));
    }

    private static List<Event.Fired> begin(List<List<Event.Fired>> turns) {
        List<Event.Fired> turn = new ArrayList<>();
        turns.add(turn);
        return turn;
    }
}
