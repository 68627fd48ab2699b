package battleship.benchmarks;

import battleship.rules.Answers;
import battleship.rules.Bending;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Disclosure;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Shape;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import battleship.rules.Turn;
import battleship.rules.game.Attribution;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.table.Lineup;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.random.RandomGenerator;

/** Draws legal games between computers whose options are at or near their limits. The fleet may not fit. */
final class ExtremeRules {
    private final RandomGenerator random;

    ExtremeRules(RandomGenerator random) {
        this.random = random;
    }

    Setup next() {
        while (true) {
            Optional<Setup> legal = rules().checked()
                    .then(rules -> Setup.of(
                            rules,
                            Lineup.of(Collections.nCopies(
                                            any(2, 8, 8), any("medium", "hard", "expert", "expert", "master")))
                                    .orElseThrow(),
                            any(Seas.values()),
                            any(Attribution.NAMED, Attribution.NAMED, Attribution.ANONYMOUS)))
                    .value();
            if (legal.isPresent()) {
                return legal.get();
            }
        }
    }

    static String describe(Setup setup) {
        Rules rules = setup.rules();
        return String.format(
                Locale.ROOT,
                "%s, %d ships of %d types and %d cells, %s, %s, %s, %s, %d %s, %s, %s",
                rules.board(),
                rules.fleet().size(),
                rules.shipTypes().size(),
                rules.fleetCells(),
                rules.spacing(),
                rules.disclosure(),
                rules.turn() == Turn.SALVO ? "volleys of " + rules.shots().orElseThrow() : rules.turn(),
                rules.answers(),
                setup.players().size(),
                setup.players().get(0).kind(),
                setup.seas(),
                setup.attribution());
    }

    private Rules rules() {
        int side = any(7, 11, 12, 16, 20, 26, 26, 26);
        Rules rules = Preset.CLASSIC
                .rules()
                .with(new Board(side, any(side, side, side, side - 1, 2)))
                .with(fleet())
                .with(any(Spacing.MAY_TOUCH, Spacing.MAY_TOUCH, Spacing.APART, Spacing.CORNERS))
                .with(any(Disclosure.values()));
        return random.nextBoolean()
                ? rules
                : rules.with(Turn.SALVO)
                        .withShots(OptionalInt.of(any(2, 5, 30, 100)))
                        .with(any(Answers.TOTALS, Answers.TOTALS, Answers.EACH_SHOT));
    }

    private List<ShipType> fleet() {
        int ships = any(1, 3, 5, 12, 20, 30, 30, 30);
        int twins = any(1, 1, 1, 6, 30);
        int bending = any(0, 0, 6, 30);
        int largest = any(2, 4, 6, 12, 20, 60);
        boolean straight = random.nextInt(3) == 0;
        List<ShipType> fleet = new ArrayList<>();
        for (int type = 0; fleet.size() < ships; type++) {
            boolean bends = type < bending;
            int size = bends ? any(6, 6 - type % 6) : any(largest, 1 + random.nextInt(largest));
            Shape shape = bends || straight ? Shape.straight(Math.min(size, 26)).orElseThrow() : shape(size);
            fleet.addAll(Collections.nCopies(
                    Math.min(twins, ships - fleet.size()),
                    new ShipType("Ship " + (type + 1), shape).with(bends ? Bending.BENDS : Bending.RIGID)));
        }
        return fleet;
    }

    private Shape shape(int size) {
        Set<Cell> cells = new LinkedHashSet<>(List.of(Cell.TOP_LEFT));
        while (cells.size() < size) {
            Cell step = any(new Cell(1, 0), new Cell(0, 1), new Cell(-1, 0), new Cell(0, -1), new Cell(1, 1));
            cells.add(List.copyOf(cells).get(random.nextInt(cells.size())).plus(step));
        }
        return new Shape(List.copyOf(cells));
    }

    @SafeVarargs
    private <T> T any(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
