package battleship.api;

import battleship.rules.Fleet;

/** Whatever moves for a seat by itself: a {@link Level}, or a class of your own. It sees only its own seat's view. */
public interface Player {
    /** The fleet to hide. It is not asked for under rules in which nobody owns the fleet. */
    Fleet place(View view);

    /** The shots for this turn: as many as {@link View#volleySize} says. */
    Volley fire(View view);

    /** The last view of a game, which shows every fleet. */
    default void gameOver(View view) {}
}
