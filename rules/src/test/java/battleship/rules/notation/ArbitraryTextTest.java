package battleship.rules.notation;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Pictures;
import battleship.rules.Seat;
import battleship.rules.Shape;
import battleship.rules.Verdict;
import battleship.rules.game.Games;
import battleship.rules.placing.Dock;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ArbitraryTextTest {
    @Provide
    Arbitrary<String> text() {
        Arbitrary<String> pieces = Arbitraries.of(
                "A", "j", "1", "10", "0", " ", "#", ".", "\n", "down", "hit", "sunk", ";", ",", "-", "H", "Tug", "Bo",
                "@2", "$1", "\\", "%s", "\ud800");
        return Arbitraries.oneOf(pieces, Arbitraries.strings().all().ofMaxLength(3))
                .list()
                .ofMaxSize(8)
                .map(parts -> String.join("", parts));
    }

    @Property(seed = "7", tries = 500)
    void anyTextGivesAValueOrAMessageThatIsSafeToShow(@ForAll("text") String text) {
        List<Verdict<?>> verdicts = List.of(
                CellNotation.of(Games.HARBOUR).cell(text),
                new ShipNotation(Dock.empty(Games.HARBOUR)).place(text),
                new VolleyNotation(Games.battle(Games.HARBOUR, 3).publicView(), Seat.FIRST).fire(text),
                Shape.drawn(text));

        assertThat(verdicts)
                .allSatisfy(verdict ->
                        assertThat(Pictures.why(verdict)).isNotBlank().doesNotContainPattern("\\p{Cc}"));
    }
}
