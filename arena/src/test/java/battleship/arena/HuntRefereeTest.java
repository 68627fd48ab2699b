package battleship.arena;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.bots.Bot;
import battleship.rules.Answer;
import battleship.rules.Answers;
import battleship.rules.Cell;
import battleship.rules.Contest;
import battleship.rules.Disclosure;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Turn;
import battleship.rules.game.Clue;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.rules.game.Shot;
import battleship.rules.presentation.Outcome;
import battleship.solver.FleetGenerator;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class HuntRefereeTest {
    /** Fires at random, into proven water too, and holds the referee to a real game at each step. */
    private static final class Witness implements Bot {
        private final Random random;
        private final List<Cell> untried;
        private final Deque<Answer> expected = new ArrayDeque<>();
        private final Rules rules;
        private final Fleet fleet;
        private Game game;
        private int turns;

        Witness(Rules rules, Fleet fleet, Random random) {
            this.rules = rules;
            this.fleet = fleet;
            this.random = random;
            untried = new ArrayList<>(rules.board().cells().stream().toList());
        }

        @Override
        public void begin(Rules told) {
            Collections.shuffle(untried, random);
            game = Game.start(Setup.of(
                                    rules.with(Turn.ONE_SHOT)
                                            .with(Answers.EACH_SHOT)
                                            .with(Contest.SOLO),
                                    List.of(Player.person("Ada")))
                            .orElseThrow())
                    .play(new Move.Place(Seat.NOBODY, fleet))
                    .orElseThrow();
        }

        @Override
        public List<Cell> shoot(int shots) {
            turns++;
            int open = game.publicView().targetAreas(Seat.FIRST).get(0).open().size();
            assertThat(shots)
                    .isEqualTo(Math.min(rules.turn().shots(fleet.ships().size()), open));
            List<Cell> volley = List.copyOf(untried.subList(0, shots));
            untried.removeAll(volley);
            for (Cell cell : volley) {
                if (game.phase() == Phase.OVER) {
                    expected.add(Answer.MISS);
                } else {
                    game = game.play(new Move.Fire(Seat.FIRST, Optional.empty(), List.of(cell)))
                            .orElseThrow();
                    List<Shot> heard = game.publicView().shots();
                    expected.add(heard.get(heard.size() - 1).answer());
                }
            }
            return volley;
        }

        @Override
        public void result(Cell cell, Answer answer) {
            assertThat(answer).isEqualTo(expected.remove());
        }

        @Override
        public String greet() {
            return "witness";
        }

        @Override
        public Fleet place() {
            throw new AssertionError("A hunter does not place.");
        }

        @Override
        public void meet(String opponent) {}

        @Override
        public void answered(Clue volley) {
            if (volley.cells().size() == 1) {
                result(volley.cell(), volley.answer());
                return;
            }
            List<Answer> answers = List.copyOf(expected);
            expected.clear();
            assertThat(volley.cells()).hasSameSizeAs(answers);
            assertThat(volley.hits())
                    .containsExactlyInAnyOrderElementsOf(answers.stream()
                            .filter(answer -> !answer.equals(Answer.MISS))
                            .toList());
        }

        @Override
        public void incoming(Clue clue) {}

        @Override
        public void reveal(Fleet revealed) {}

        @Override
        public void end(Outcome outcome) {}

        @Override
        public void close() {}
    }

    @Property(seed = "1", tries = 150)
    void itAgreesWithTheRules(
            @ForAll Preset preset, @ForAll Turn turn, @ForAll Disclosure disclosure, @ForAll long seed) {
        Rules rules = preset.rules()
                .with(preset == Preset.BLIND_SALVO ? Turn.SALVO : turn)
                .with(disclosure)
                .withWeapons(List.of())
                .with(Contest.BATTLE);
        Assume.that(rules.checked().value().isPresent());
        Random random = new Random(seed);
        HuntReferee referee = new HuntReferee(rules);
        for (int game = 0; game < 2; game++) {
            Witness witness =
                    new Witness(rules, FleetGenerator.of(rules).next(random).orElseThrow(), random);

            referee.hunt(witness, witness.fleet);

            assertThat(witness.turns).isPositive();
            assertThat(witness.game.phase()).isEqualTo(Phase.OVER);
            assertThat(witness.expected).isEmpty();
        }
    }
}
