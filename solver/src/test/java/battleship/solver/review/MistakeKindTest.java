package battleship.solver.review;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Cell;
import battleship.rules.Contest;
import battleship.rules.Direction;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Shape;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MistakeKindTest {
    private static final Rules RULES = Preset.CLASSIC
            .rules()
            .with(Contest.SOLO)
            .with(List.of(new ShipType("Carrier", Shape.straight(5).orElseThrow())));

    private static Cell cell(String name) {
        return RULES.cellNames().cell(name).orElseThrow();
    }

    /** The Carrier lies from C5 to G5, and the last shot is the one in question. */
    @ParameterizedTest
    @CsvSource({
        "E5,",
        "A1, UNLIKELY_CELL",
        "B1 A2 A1, IMPOSSIBLE_CELL",
        "E5 E9, LEFT_A_HIT",
        "E5 F5 G5,",
        "E3 E8 E5 E4, IMPOSSIBLE_CELL",
        "E2 E8 E5 E4, WRONG_SIDE"
    })
    void aMistakeHasItsKind(String shots, MistakeKind kind) {
        Fleet fleet = new Fleet(List.of(new Ship("Carrier", Direction.RIGHT.body(cell("C5"), 5))));
        List<Game> games = new ArrayList<>(List.of(
                Game.start(Setup.of(RULES, List.of(Player.person("Ada"))).orElseThrow())));
        Stream.concat(
                        Stream.<Move>of(new Move.Place(Seat.NOBODY, fleet)),
                        Stream.of(shots.split(" "))
                                .map(name -> new Move.Fire(Seat.FIRST, Optional.empty(), List.of(cell(name)))))
                .forEach(
                        move -> games.add(games.get(games.size() - 1).play(move).orElseThrow()));

        Review review = Review.of(
                games.get(games.size() - 1).publicView(),
                version -> games.get(version).publicView());

        assertThat(MistakeKind.of(review.grades().get(review.grades().size() - 1), review))
                .isEqualTo(Optional.ofNullable(kind));
    }
}
