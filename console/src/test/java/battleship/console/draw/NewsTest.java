package battleship.console.draw;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Preset;
import battleship.rules.Seat;
import battleship.rules.game.Ending;
import battleship.rules.game.Exit;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "CLASSIC | TIMED_OUT | Nobody placed a fleet in time, so nobody wins.",
                "CLASSIC | RESIGNED | Nobody wins.",
                "SOLO_4 | TIMED_OUT | Nobody wins."
            })
    void anEndWithNoWinnerSaysWhenNobodyPlaced(Preset preset, Exit exit, String headline) {
        List<Player> players = List.of(Player.person("Ada"), Player.person("Bo"))
                .subList(0, preset.rules().contest().fewestPlayers());
        View view = Game.start(Setup.of(preset.rules(), players).orElseThrow())
                .play(new Move.Resign(Seat.FIRST, exit))
                .orElseThrow()
                .publicView();

        assertThat(new News(view, Palette.PLAIN).result(new Ending(Optional.empty(), Map.of())))
                .startsWith(headline);
    }
}
