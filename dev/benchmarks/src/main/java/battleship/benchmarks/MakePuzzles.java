package battleship.benchmarks;

import battleship.coach.puzzles.PuzzleMaker;
import battleship.coach.puzzles.PuzzleSet;

/** Prints the puzzles that are shipped. One in five gets more work than someone at a prompt could wait for. */
public final class MakePuzzles {
    private static final int COUNT = 560;

    private MakePuzzles() {}

    public static void main(String[] arguments) {
        System.out.println("# Made by dev/benchmarks/run MakePuzzles. PuzzleSet describes the lines.");
        PuzzleMaker maker = new PuzzleMaker(-1);
        for (int made = 0; made < COUNT; made++) {
            System.out.println(PuzzleSet.line(made % 5 == 0 ? maker.next(200, 300_000) : maker.next()));
        }
    }
}
