package battleship.benchmarks;

import battleship.rules.Board;
import battleship.rules.Preset;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Setup;
import battleship.table.Computers;
import battleship.table.HostedGame;
import battleship.table.Journal;
import battleship.table.Lineup;
import battleship.table.Table;
import java.util.List;
import java.util.SplittableRandom;

/** A whole game between computers. */
record Played(Setup setup, List<Move> moves, Game end) {
    static Played game(Setup setup, long seed) {
        Computers computers = new Computers(new SplittableRandom(seed));
        Table table = new Table(HostedGame.untimed(setup, List.of()), seat -> computers, Journal.NONE);
        table.advance();
        return new Played(setup, table.game().moves(), table.game().game());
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
