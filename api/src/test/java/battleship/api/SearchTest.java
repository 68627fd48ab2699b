package battleship.api;

import static battleship.rules.Seat.FIRST;
import static battleship.rules.Seat.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import battleship.rules.Answer;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Contest;
import battleship.rules.Direction;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.RefusedException;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Shape;
import battleship.rules.ShipType;
import battleship.rules.Verdict;
import battleship.rules.Weapon;
import battleship.solver.FleetGenerator;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What a player that looks ahead needs. */
class SearchTest {
    private static final Rules CLASSIC = Preset.CLASSIC.rules();

    private static Cell cell(String name) {
        return Notation.cell(CLASSIC.with(new Board(26, 26)), name).orElseThrow();
    }

    private static View position(Rules rules, String... shots) {
        return View.of(rules, List.of(shots)).orElseThrow();
    }

    private static String why(Verdict<?> verdict) {
        return verdict.refusal().orElseThrow().message();
    }

    private static Game played(Rules rules) {
        Game.Builder builder = Game.builder(rules).random(new Random(1));
        for (int seat = 0; seat < rules.contest().fewestPlayers(); seat++) {
            builder.player("Easy " + seat, Level.EASY.player(new Random(seat)));
        }
        return builder.start().orElseThrow();
    }

    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "SALVO", "BLIND_SALVO", "RACE", "SOLO_5", "ARSENAL"})
    void aSupposedGameGoesOnAsTheRealOneDoes(Preset preset) {
        Game whole = played(preset.rules());
        List<Game> history = whole.history();
        Game real = history.get(history.size() / 2);
        Seat seat = real.spectatorView().turn().orElseThrow();
        Seat target = real.view(seat).targets().get(0);

        Game supposed = Game.supposing(
                        real.view(seat),
                        Map.of(target, whole.spectatorView().fleet(target).orElseThrow()))
                .orElseThrow();
        for (Game game : List.of(real, supposed)) {
            Player player = Level.MEDIUM.player(new Random(1));
            while (!game.spectatorView().isOver()) {
                Seat next = game.spectatorView().turn().orElseThrow();
                game.fire(next, player.fire(game.view(next))).orElseThrow();
            }
        }

        assertThat(supposed.record()).isEqualTo(real.record()).isNotEqualTo(whole.record());
        assertThat(Game.read(whole.record()).orElseThrow()).hasToString(whole.toString());
    }

    @Test
    void aForkLeavesItsGameAloneAndWaitsForEverySeat() {
        Game game = Game.builder(CLASSIC)
                .person("Ada")
                .player("Hard", Level.HARD.player(new Random(1)))
                .start()
                .orElseThrow();
        game.place(FIRST, FleetGenerator.of(CLASSIC).next(new Random(1)).orElseThrow())
                .orElseThrow();

        Game fork = game.fork();

        assertThat(fork.fire(FIRST, Volley.at(cell("E5"))).orElseThrow().turn()).contains(SECOND);
        assertThat(fork.fire(SECOND, Volley.at(cell("A1"))).orElseThrow().shots())
                .hasSize(2);
        assertThat(game.view(FIRST).shots()).isEmpty();
        assertThat(game.fire(FIRST, Volley.at(cell("E5"))).orElseThrow().shots())
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({
        "CLASSIC, E5 hit;D5 miss;F5 miss;E4 miss, E6",
        "RUSSIAN, A1 sunk;E5 hit;E6 hit;E4 miss, E7",
        "SOLO_4, A0 hit large;B0 miss;A1 hit large, C1",
        "ARSENAL, E5 hit;D5 F5 E4 clear, E6"
    })
    void aLevelAndASampledFleetCanBeTriedOnAShotLog(Preset preset, String log, String sure) {
        View view = position(preset.rules(), log.split(";"));
        Seat target = view.targets().get(0);
        Odds odds = Odds.of(view, target, Duration.ofDays(365_000)).orElseThrow();

        assertThat(Level.HARD.player(new Random(1)).fire(view).target()).contains(target);
        assertThat(odds.best()).contains(cell(sure));
        assertThat(odds.sample(10, new Random(1)).orElseThrow())
                .hasSize(10)
                .allSatisfy(fleet -> assertThat(Game.supposing(view, Map.of(target, fleet))
                                .then(game -> game.fire(FIRST, Volley.at(cell(sure))))
                                .orElseThrow()
                                .shots())
                        .last()
                        .matches(shot -> !shot.answer().equals(Answer.MISS)));
    }

    @Test
    void aLogThatSinksTheFleetIsAGameThatIsOver() {
        View view = position(
                Preset.SOLO_4.rules(),
                "A0 hit large",
                "A1 hit large",
                "A2 sunk large",
                "B0 hit small",
                "B1 sunk small");

        assertThat(view.winner()).contains(FIRST);
        assertThat(view.targets()).isEmpty();
    }

    @Test
    void whatCannotBeSupposedIsRefusedWithItsCause() {
        View view = position(CLASSIC, "A1 miss");
        Fleet onA1 = Odds.of(CLASSIC, List.of("A1 hit"))
                .then(odds -> odds.sample(1, new Random(1)))
                .orElseThrow()
                .get(0);
        Odds odds = Odds.of(view, SECOND).orElseThrow();

        assertThat(why(View.of(CLASSIC, List.of("A1 sunk Carrier")))).contains("A1");
        assertThat(why(Game.supposing(view, Map.of(SECOND, onA1)))).contains("this answer: A1 miss");
        assertThat(why(Game.supposing(view, Map.of()))).contains("SECOND");
        assertThat(why(Game.supposing(view, Map.of(SECOND, Fleet.NONE)))).contains("lacks its Carrier");
        assertThat(why(odds.after(cell("A1"), Answer.HIT))).contains("A1 miss");
        assertThat(why(odds.after(cell("K1"), Answer.HIT))).contains("A1 to J10");
        assertThat(why(odds.after(cell("B1"), Answer.sunk("Yacht")))).contains("Yacht");
        assertThat(why(odds.after(cell("B1"), Answer.sunk("Carrier")))).contains("B1");
        assertThatThrownBy(() -> odds.answers(cell("A1"))).isInstanceOf(RefusedException.class);
    }

    @Test
    void withNoTimeTheOddsAreARoughEstimate() {
        View view = position(CLASSIC, "E5 hit");
        Odds exact = Odds.of(view, SECOND).orElseThrow();

        Odds rough = Odds.of(view, SECOND, Duration.ZERO).orElseThrow();

        assertThat(rough.isExact()).isFalse();
        assertThat(rough.chance(cell("E6"))).isCloseTo(exact.chance(cell("E6")), within(3 * rough.error()));
        assertThat(rough.chance("Carrier", cell("E5"))).isCloseTo(exact.chance("Carrier", cell("E5")), within(0.1));
        assertThat(rough.after(cell("E6"), Answer.HIT).orElseThrow().isExact()).isFalse();
    }

    @Test
    void theOddsAfterAnAnswerAreThoseOfTheLongerLog() {
        Odds odds = Odds.of(CLASSIC, List.of("A1 hit", "A2 miss")).orElseThrow();

        assertThat(odds.answers(cell("B1")).keySet()).containsExactly(Answer.HIT, Answer.sunk("Destroyer"));
        assertThat(odds.chance("destroyer", cell("A1")))
                .isCloseTo(odds.answers(cell("B1")).get(Answer.sunk("Destroyer")), within(1e-12));
        assertThat(odds.after(cell("B1"), Answer.HIT).orElseThrow().layouts())
                .isEqualTo(Odds.of(CLASSIC, List.of("A1 hit", "A2 miss", "B1 hit"))
                        .orElseThrow()
                        .layouts());
    }

    @Test
    void aViewAndItsOddsPrintAsBoards() {
        Rules rules = Preset.SHAPES
                .rules()
                .with(new Board(4, 2))
                .with(Contest.SOLO)
                .with(List.of(
                        new ShipType("Dot", Shape.straight(1).orElseThrow()),
                        new ShipType("Tug", Shape.straight(2).orElseThrow())));
        View view = position(rules, "A1 sunk Dot", "D2 hit", "C1 miss");

        assertThat(view).hasToString("""
                View[you=FIRST, turn=FIRST]
                NOBODY
                    A  B  C  D
                 1  *  ~  o  .
                 2  ~  ~  .  x""");
        assertThat(Odds.of(view, Seat.NOBODY).orElseThrow().toString().lines())
                .containsExactly("     A   B   C   D", " 1   .   0   .  50", " 2   0   0  50   .");
    }

    @Test
    void aWeaponIsUsedAndCounted() {
        Rules rules = Preset.ARSENAL.rules();
        Weapon bomb = rules.weapons().get(1);
        Game game = played(rules).history().get(2);

        View view = game.fire(FIRST, Volley.using(bomb, SECOND, cell("B2"), Direction.DOWN))
                .orElseThrow();

        assertThat(view.shots()).hasSize(9);
        assertThat(view.weaponUses())
                .singleElement()
                .extracting(WeaponUse::weapon)
                .isEqualTo(bomb);
        assertThat(List.of(view.usesLeft(FIRST, bomb), view.usesLeft(SECOND, bomb)))
                .containsExactly(0, 1);
    }
}
