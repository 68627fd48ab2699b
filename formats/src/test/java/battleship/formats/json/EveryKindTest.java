package battleship.formats.json;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.formats.RulesFile;
import battleship.formats.fleets.FleetFile;
import battleship.rules.Cell;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.game.Announcement;
import battleship.rules.game.Event;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.rules.game.Sent;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The compiler finds each place that writes a kind of move or event. This finds the places that read one. */
class EveryKindTest {
    private static final String TUG = "[[ship]]\nname = 'Tug'\nlength = 2";
    private static final List<Rules> RULES =
            List.of(RulesFile.parse(TUG), RulesFile.parse("turn = 'salvo'\nanswers = 'totals'\n" + TUG));

    private static Setup setup(Rules rules) {
        return Setup.of(rules, List.of(Player.person("Ada"), Player.AWAITED)).orElseThrow();
    }

    private static List<Move> moves(Setup setup) {
        return List.of(
                new Move.Place(Seat.FIRST, FleetFile.parse("Tug A2 B2", setup.dock(Seat.FIRST))),
                new Move.Join(Seat.SECOND, "Bo"),
                new Move.Place(Seat.SECOND, FleetFile.parse("Tug A1 B1", setup.dock(Seat.SECOND))),
                new Move.Fire(Seat.FIRST, Optional.of(Seat.SECOND), List.of(Cell.TOP_LEFT)),
                Move.Resign.by(Seat.SECOND));
    }

    private static View end(Rules rules) {
        Game game = Game.start(setup(rules));
        for (Move move : moves(game.setup())) {
            game = game.play(move).orElseThrow();
        }
        return game.viewFor(Seat.FIRST);
    }

    private static void assertHasEveryKind(Stream<?> samples, Class<?> sealed) {
        assertThat(samples.<Class<?>>map(Object::getClass).distinct())
                .as("Add the new kind to this test's games")
                .containsExactlyInAnyOrder(sealed.getPermittedSubclasses());
    }

    @Test
    void theseGamesHaveEveryKind() {
        List<View> ends = RULES.stream().map(EveryKindTest::end).toList();

        assertHasEveryKind(RULES.stream().flatMap(rules -> moves(setup(rules)).stream()), Move.class);
        assertHasEveryKind(ends.stream().flatMap(end -> end.events().stream()), Event.class);
        assertHasEveryKind(ends.stream().flatMap(end -> end.announcements().stream()), Announcement.class);
    }

    @Test
    void eachMoveIsReadBackFromARecordAndFromItsRoute() {
        for (Rules rules : RULES) {
            Setup setup = setup(rules);
            for (Move move : moves(setup)) {
                Fields body = new Fields(MoveJson.write(move, rules.cellNames()).put("version", 3));

                assertThat(MoveJson.read(body, setup)).isEqualTo(move);
                MoveRoute.of(move)
                        .ifPresent(route -> assertThat(route.read(() -> body, move.seat(), setup)
                                        .move())
                                .isEqualTo(move));
            }
        }
    }

    @Test
    void eachEventIsReadBackAndShowsTheMoveThatCausedIt() {
        for (Rules rules : RULES) {
            View read = ViewReader.read(ViewJson.write(end(rules)));
            List<Move> moves = moves(setup(rules));

            assertThat(read).isEqualTo(end(rules));
            assertThat(moves)
                    .map(move ->
                            new Sent(moves.indexOf(move), move).eventIn(read).orElseThrow())
                    .isEqualTo(read.events());
        }
    }
}
