package battleship.arena;

import battleship.bots.Bot;
import battleship.bots.Forfeit;
import battleship.bots.Protocol;
import battleship.rules.Answer;
import battleship.rules.Answers;
import battleship.rules.Cell;
import battleship.rules.Disclosure;
import battleship.rules.Fleet;
import battleship.rules.Result;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import battleship.rules.game.Move;
import battleship.rules.presentation.Outcome;
import battleship.rules.words.Message;
import battleship.solver.geometry.Geometry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Answers a hunter's shots from flat arrays, which is faster than the engine. HuntRefereeTest holds it to the rules. */
final class HuntReferee {
    private static final int WATER = -1;

    private final Geometry geometry;
    private final int[] shipAt;
    private final int[] intact;
    private final Answer[] whenHit;
    private final Answer[] whenSunk;
    private final boolean[] tried;
    private final boolean[] closed;
    private final int shots;
    private final @Nullable EngineReferee engine;
    private int open;

    HuntReferee(Rules rules) {
        geometry = Geometry.of(rules);
        shipAt = new int[geometry.cells];
        tried = new boolean[geometry.cells];
        closed = new boolean[geometry.cells];
        intact = new int[rules.fleet().size()];
        whenHit = new Answer[intact.length];
        whenSunk = new Answer[intact.length];
        shots = volleySize(rules);
        boolean isPlain = rules.answers() == Answers.EACH_SHOT
                && rules.weapons().isEmpty()
                && rules.spacing() != Spacing.CORNERS
                && rules.disclosure() != Disclosure.NEVER
                && rules.disclosure() != Disclosure.UNTOLD;
        engine = isPlain ? null : new EngineReferee(rules);
    }

    /** Nobody fires back, so a Salvo hunter keeps all its ships. */
    static int volleySize(Rules rules) {
        return rules.turn()
                .shots(rules.shots()
                        .orElse(rules.fleet().stream().mapToInt(ShipType::shots).sum()));
    }

    Hunted hunt(Bot bot, Fleet fleet) {
        if (engine != null) {
            return engine.hunt(bot, fleet);
        }
        hide(fleet);
        List<Cell> fired = new ArrayList<>(geometry.cells);
        List<List<Cell>> volleys = new ArrayList<>();
        int afloat = intact.length;

        bot.begin(geometry.rules);
        while (afloat > 0) {
            int due = Math.min(shots, open);
            List<Cell> volley = bot.shoot(due);
            check(bot, volley, due);
            if (shots > 1) {
                volleys.add(volley);
            }
            for (int shot = 0; shot < due; shot++) {
                Cell cell = volley.get(shot);
                Answer answer = answer(geometry.index(cell), fleet);
                afloat -= answer.result() == Result.SUNK ? 1 : 0;
                fired.add(cell);
                bot.result(cell, answer);
            }
        }
        bot.reveal(fleet);
        bot.end(Outcome.WIN);
        return new Hunted(
                fired,
                () -> (shots > 1 ? volleys.stream() : fired.stream().map(List::of))
                        .<Move>map(volley -> new Move.Fire(Seat.FIRST, Optional.empty(), volley))
                        .toList());
    }

    private void hide(Fleet fleet) {
        Arrays.fill(shipAt, WATER);
        Arrays.fill(tried, false);
        Arrays.fill(closed, false);
        open = geometry.cells;
        for (int index = 0; index < intact.length; index++) {
            Ship ship = fleet.ships().get(index);
            intact[index] = ship.cells().size();
            whenHit[index] = geometry.rules.disclosure().hit(ship.name());
            whenSunk[index] = Answer.sunk(ship.name());
            for (Cell cell : ship.cells()) {
                shipAt[geometry.index(cell)] = index;
            }
        }
    }

    private void check(Bot bot, List<Cell> volley, int due) {
        if (volley.size() != due) {
            throw new Forfeit(
                    bot,
                    Forfeit.Cause.ILLEGAL_MOVE,
                    Message.of("aim.volley-size")
                            .with("count", due)
                            .with("called", volley.size())
                            .english());
        }
        for (int shot = 0; shot < due; shot++) {
            Cell cell = volley.get(shot);
            if (!geometry.has(cell) || tried[geometry.index(cell)]) {
                throw new Forfeit(
                        bot,
                        Forfeit.Cause.ILLEGAL_MOVE,
                        Protocol.LABELS.name(cell)
                                + (geometry.has(cell) ? " has already been fired on." : " is off the board."));
            }
            tried[geometry.index(cell)] = true;
        }
    }

    private Answer answer(int cell, Fleet fleet) {
        close(cell);
        int ship = shipAt[cell];
        if (ship == WATER) {
            return Answer.MISS;
        }
        if (--intact[ship] > 0) {
            return whenHit[ship];
        }
        if (geometry.rules.spacing() == Spacing.APART) {
            for (Cell part : fleet.ships().get(ship).cells()) {
                for (int beside : geometry.margin[geometry.index(part)]) {
                    close(beside);
                }
            }
        }
        return whenSunk[ship];
    }

    private void close(int cell) {
        open -= closed[cell] ? 0 : 1;
        closed[cell] = true;
    }
}
