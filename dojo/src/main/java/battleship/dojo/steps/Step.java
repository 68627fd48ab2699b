package battleship.dojo.steps;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The kata's steps, in order. A program that passes one needs nothing from a later one. */
public enum Step {
    MISS("A shot at water misses"),
    HIT("A shot at a ship hits"),
    SUNK("The last hit sinks a ship, and names it"),
    PLACING("Ships stay on the board and never overlap"),
    TURNS("Players take turns, and a refused shot costs none"),
    WINNER("The last player afloat wins"),
    SALVO("Extra: Salvo"),
    THREE_PLAYERS("Extra: three players");

    private final String title;

    Step(String title) {
        this.title = title;
    }

    public boolean isExtra() {
        return compareTo(WINNER) > 0;
    }

    /** The step's games, each from its {@code new}. They differ with the seed, so answers cannot be learnt by heart. */
    List<List<Exchange>> games(long seed) {
        Games games = new Games(new Random(seed * values().length + number()));
        Stream<Script> scripts = switch (this) {
            case MISS -> Stream.of(games.misses());
            case HIT -> Stream.of(games.hits(true), games.hits(false));
            case SUNK -> Stream.of(games.sinkings(0), games.sinkings(4));
            case PLACING -> Stream.of(games.placing(false), games.placing(true));
            case TURNS -> Stream.of(games.turns(), games.turns());
            case WINNER -> Stream.of(games.toTheEnd(2, 0), games.toTheEnd(2, 1));
            case SALVO -> Stream.of(games.salvos(), games.salvos());
            case THREE_PLAYERS -> Stream.of(games.toTheEnd(3, 0), games.toTheEnd(3, 1), games.toTheEnd(3, 2));
        };
        return scripts.map(Script::exchanges).toList();
    }

    public int number() {
        return List.of(values()).indexOf(this) + 1;
    }

    @Override
    public String toString() {
        return number() + ". " + title;
    }
}
