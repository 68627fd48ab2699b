package battleship.console.screen;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Preset;
import battleship.rules.Seat;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReplayTest {
    private static String replay(String typed) {
        Setup setup = Setup.of(Preset.CLASSIC.rules(), List.of(Player.person("Ada"), Player.person("Bo")))
                .orElseThrow();
        Game start = Game.start(setup);
        Game placed = start.play(new Move.Place(
                        Seat.FIRST,
                        Script.IN_ROWS.complete(setup.dock(Seat.FIRST)).orElseThrow()))
                .orElseThrow();
        Game over = placed.play(Move.Resign.by(Seat.SECOND)).orElseThrow();
        return Script.run(
                Screens.replay(
                        Stream.of(start, placed, over).map(Game::publicView).toList()),
                Script.lines(typed));
    }

    private static Stream<String> movesShown(String printed) {
        return Pattern.compile("Move (\\d) of 2").matcher(printed).results().map(prompt -> prompt.group(1));
    }

    @Test
    void backStopsAtTheStartAndNextEndsWithTheResult() {
        String printed = replay("back||back|02||help");

        assertThat(movesShown(printed)).containsExactly("0", "0", "1", "0", "2");
        assertThat(printed).contains("Ada wins!").doesNotContain("Enter shows the next move");
    }

    @Test
    void aMoveThatTheGameDoesNotHaveIsRefused() {
        String printed = replay("3|-1|99999999999|quit");

        assertThat(movesShown(printed)).containsOnly("0");
        assertThat(printed).contains("\"3\" is not a move from 0 to 2.", "\"-1\" is not", "\"99999999999\" is not");
    }
}
