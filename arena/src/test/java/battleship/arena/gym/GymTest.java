package battleship.arena.gym;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Contest;
import battleship.rules.Disclosure;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Result;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.rules.game.Shot;
import battleship.rules.game.View;
import battleship.solver.FleetGenerator;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GymTest {
    /** It fires at random, into proven water too, and holds each step to a real game. */
    @ParameterizedTest
    @CsvSource({
        "CLASSIC, WHEN_SUNK, MAY_TOUCH",
        "CLASSIC, UNTOLD, APART",
        "CLASSIC, NEVER, CORNERS",
        "SOLO_6, EVERY_HIT, MAY_TOUCH",
        "POLISH, WHEN_SUNK, APART"
    })
    void itAgreesWithTheRules(Preset preset, Disclosure disclosure, Spacing spacing) throws IOException {
        Rules rules = preset.rules().with(disclosure).with(spacing).with(Contest.SOLO);
        List<Cell> cells = rules.board().cells().stream().toList();
        List<Cell> order = new ArrayList<>(cells);
        Collections.shuffle(order, new Random(1));
        ByteBuffer requests = ByteBuffer.allocate(10 + 3 * cells.size())
                .put((byte) 'S')
                .putLong(7)
                .put((byte) 'R');
        order.forEach(cell -> requests.put((byte) 'F').putShort((short) cells.indexOf(cell)));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Fleet fleet = FleetGenerator.of(rules).next(new SplittableRandom(7)).orElseThrow();
        Game game = Game.start(Setup.of(rules, List.of(Player.person("Ada"))).orElseThrow())
                .play(new Move.Place(Seat.NOBODY, fleet))
                .orElseThrow();

        new Gym(rules, "uniform", 1)
                .serve(new ByteArrayInputStream(requests.array()), new PrintStream(out, false, UTF_8));

        ByteBuffer answers =
                ByteBuffer.wrap(out.toByteArray()).position(out.toString(UTF_8).indexOf('\n') + 1);
        for (int shots = 0; ; shots++) {
            View view = game.publicView();
            assertThat(read(answers, cells)).isEqualTo(answered(view, answer -> answer.result() == Result.MISS));
            assertThat(read(answers, cells)).isEqualTo(answered(view, answer -> answer.result() != Result.MISS));
            assertThat(read(answers, cells)).isEqualTo(answered(view, answer -> answer.result() == Result.SUNK));
            for (ShipType ship : rules.shipTypes()) {
                assertThat(read(answers, cells))
                        .isEqualTo(answered(view, answer -> answer.ship().equals(Optional.of(ship.name()))));
            }
            assertThat(read(answers, cells))
                    .isEqualTo(view.scoreboard().tracking(Seat.NOBODY).open());
            assertThat((int) answers.getShort()).isEqualTo(shots);
            assertThat(answers.getInt() >> 8 & 1).isEqualTo(view.ending().isPresent() ? 1 : 0);
            if (view.ending().isPresent()) {
                return;
            }
            game = game.play(new Move.Fire(Seat.FIRST, Optional.empty(), List.of(order.get(shots))))
                    .orElseThrow();
        }
    }

    private static Cells read(ByteBuffer plane, List<Cell> cells) {
        return Cells.of(cells.stream().filter(cell -> plane.get() == 1).toList());
    }

    private static Cells answered(View view, Predicate<Answer> so) {
        return Cells.of(view.shots().stream()
                .filter(shot -> so.test(shot.answer()))
                .map(Shot::cell)
                .toList());
    }
}
