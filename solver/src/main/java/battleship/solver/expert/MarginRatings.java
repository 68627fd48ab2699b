package battleship.solver.expert;

import battleship.solver.expert.Outlook.Guess;
import battleship.solver.geometry.Geometry;
import java.util.List;
import java.util.Optional;

/**
 * Rates shots at a {@link Geometry#sprawling} fleet, whose shapes the scorer was not trained on. The ships of one cell
 * take a search of nearly all the water that the others leave unmarked. So a miss costs little, unless it lies in the
 * margin of a ship, where sinking that ship would have marked it for nothing.
 */
final class MarginRatings {
    /** How fast a cell's worth falls with the ships to expect beside it. */
    private static final double WASTE = 2.5;

    private MarginRatings() {}

    /** By cell. Nothing, unless there are both ships of one cell and larger ones afloat. */
    static Optional<float[]> of(Outlook outlook) {
        Geometry geometry = outlook.geometry;
        List<Guess> wounded =
                outlook.guesses.stream().filter(guess -> !guess.isFree()).toList();
        if (outlook.guesses.stream().allMatch(guess -> guess.cells.length == 1)
                || outlook.guesses.stream().allMatch(guess -> guess.cells.length > 1)) {
            return Optional.empty();
        }
        float[] ratings = new float[geometry.cells];
        float[] beside = new float[geometry.cells];
        Guess[] counted = new Guess[geometry.cells];
        for (Guess guess : wounded.isEmpty() ? outlook.guesses : wounded) {
            for (int cell : guess.intact) {
                ratings[cell] += guess.chance * (float) Math.sqrt(guess.cells.length);
                counted[cell] = guess;
            }
            for (int at = 0; guess.isFree() && at < guess.cells.length; at++) {
                for (int near : geometry.margin[guess.cells[at]]) {
                    beside[near] += guess.equals(counted[near]) ? 0 : guess.chance;
                    counted[near] = guess;
                }
            }
        }
        for (int cell = 0; cell < ratings.length; cell++) {
            ratings[cell] *= (float) Math.exp(-WASTE * beside[cell]);
        }
        return Optional.of(ratings);
    }
}
