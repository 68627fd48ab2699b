package battleship.formats.fairplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.formats.RulesFile;
import battleship.formats.fleets.FleetFile;
import battleship.formats.json.ViewJson;
import battleship.formats.json.ViewReader;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.game.Exit;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.rules.notation.CellNotation;
import battleship.rules.notation.VolleyNotation;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RerunTest {
    private static final Rules RULES =
            RulesFile.parse("turn = 'salvo'\nanswers = 'totals'\nshots = 2\n[[ship]]\nname = 'Tug'\nlength = 2");

    private static final Rules RULES_WITH_WEAPONS = RulesFile.parse("[[ship]]\nname = 'Tug'\nlength = 2")
            .withWeapons(Preset.ARSENAL.rules().weapons().stream()
                    .map(weapon -> weapon.carriedBy("Tug"))
                    .toList());

    /** Each Tug lies on A1 and B1. */
    private static Game placed(Setup setup) {
        Game game = Game.start(setup);
        for (Seat seat : setup.seats()) {
            game = game.play(new Move.Place(seat, FleetFile.parse("Tug A1 B1", setup.dock(seat))))
                    .orElseThrow();
        }
        return game;
    }

    /** The first volley hits once, and the third sinks. */
    private static ObjectNode end() {
        Setup setup = Setup.of(RULES, List.of(Player.person("Ada"), Player.person("Bo")))
                .orElseThrow();
        Game game = placed(setup);
        for (String volley : List.of("A1 C3", "E5 F6", "B1 D4")) {
            game = game.play(new Move.Fire(
                            game.turn().orElseThrow(),
                            Optional.empty(),
                            CellNotation.of(setup).cells(volley).orElseThrow()))
                    .orElseThrow();
        }
        return ViewJson.write(game.publicView());
    }

    private static Optional<String> fault(JsonNode view) {
        return Rerun.fault(ViewReader.read(view)).map(Message::english);
    }

    @Test
    void trueTotalsPass() {
        assertThat(fault(end())).isEmpty();
    }

    @Test
    void aHitThatIsKeptBackIsFound() {
        ObjectNode view = end();
        view.withArray("/shots/1/total/hits").removeAll();

        assertThat(fault(view)).contains("The answer to shot 2 does not fit the fleets.");
    }

    @Test
    void aHitThatIsMadeUpIsFound() {
        ObjectNode view = end();
        view.withArray("/shots/3/total/hits").addObject().put("result", "hit");

        assertThat(fault(view)).contains("The answer to shot 4 does not fit the fleets.");
    }

    @Test
    void aTotalThatIsLeftOutIsFound() {
        ObjectNode middle = end();
        middle.withObject("/shots/1").remove("total");
        ObjectNode last = end();
        last.withObject("/shots/5").remove("total");

        assertThatThrownBy(() -> fault(middle)).hasMessage("A volley has no total.");
        assertThatThrownBy(() -> fault(last)).hasMessage("A volley has no total.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sonar B2          | result    | clear
            sonar E5          | result    | contact
            sonar B2          | aim       | E5
            torpedo J1 left   | result    | hit
            bomb E5           | cell      | J9
            torpedo E1 down   | weapon    | Bomb
            """)
    void aLieAboutAWeaponIsFound(String typed, String field, String lie) {
        Setup setup = Setup.of(RULES_WITH_WEAPONS, List.of(Player.person("Ada"), Player.person("Bo")))
                .orElseThrow();
        Game game = placed(setup);
        game = game.play(new VolleyNotation(game.publicView(), Seat.FIRST)
                        .fire(typed)
                        .orElseThrow())
                .then(used -> used.play(Move.Resign.by(Seat.SECOND)))
                .orElseThrow();
        ObjectNode view = ViewJson.write(game.publicView());
        assertThat(fault(view)).isEmpty();

        view.withObject("/shots/0").put(field, lie);

        assertThat(fault(view)).contains("The answer to shot 1 does not fit the fleets.");
    }

    /** A replay has everyone seated from the start, which must not change how such a game ends. */
    @Property(seed = "1", tries = 300, shrinking = ShrinkingMode.OFF)
    void aGameThatEndsBeforeItsFirstShotPasses(@ForAll long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        List<Player> players = new ArrayList<>(Collections.nCopies(random.nextInt(2, 5), Player.AWAITED));
        players.set(0, Player.person("Ada"));
        Setup alone = Setup.of(RULES, players).orElseThrow();
        Setup setup = alone.inTeams(random.nextInt(2, 4)).value().orElse(alone);
        Fleet fleet = FleetFile.parse("Tug A1 B1", setup.dock(Seat.FIRST));
        Game game = Game.start(setup);
        for (int tries = 0; tries < 200 && game.phase() != Phase.OVER; tries++) {
            Seat seat = setup.seats().get(random.nextInt(players.size()));
            List<Move> moves = List.of(
                    new Move.Join(seat, "Bo"),
                    new Move.Place(seat, fleet),
                    new Move.Resign(seat, Exit.values()[random.nextInt(Exit.values().length)]));
            game = game.play(moves.get(random.nextInt(moves.size()))).value().orElse(game);
        }
        JsonNode end = ViewJson.write(game.publicView());

        assertThat(ViewReader.read(end)).isEqualTo(game.publicView());
        assertThat(fault(end)).isEmpty();
    }
}
