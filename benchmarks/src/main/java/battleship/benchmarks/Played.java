package battleship.benchmarks;

import battleship.rules.Board;
import battleship.rules.Preset;
import battleship.rules.Seat;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Setup;
import battleship.table.Crew;
import battleship.table.Lineup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** A whole game between computers. */
record Played(Setup setup, List<Move> moves, Game end) {
    static Played game(Setup setup, long seed) {
        Crew crew = new Crew(new SplittableRandom(seed));
        List<Move> moves = new ArrayList<>();
        Game game = Game.start(setup);
        for (Optional<Seat> due = Crew.due(game); due.isPresent(); due = Crew.due(game)) {
            Move move = crew.move(game, due.get()).orElseThrow();
            moves.add(move);
            game = game.play(move).orElseThrow();
        }
        return new Played(setup, moves, game);
    }

    static Played easyGame(int side) {
        return game(
                Setup.of(
                                Preset.CLASSIC.rules().with(new Board(side, side)),
                                Lineup.of(List.of("easy", "easy")).orElseThrow())
                        .orElseThrow(),
                1);
    }
}
