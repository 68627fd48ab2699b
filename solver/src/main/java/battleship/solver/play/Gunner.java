package battleship.solver.play;

import battleship.rules.Weapon;
import battleship.rules.game.Stock;
import battleship.rules.game.Use;
import battleship.solver.aim.Targeting;
import battleship.solver.aim.Worth;
import battleship.solver.geometry.Footprint;
import battleship.solver.geometry.Geometry;
import battleship.solver.work.Checkpoint;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * Chooses between a plain shot and a weapon, under one rule set. The easy level goes by chance, and the next two use a
 * weapon as soon as it beats a shot. The expert sets what a use saves now against what it would save later, if its ship
 * lasts until then, and so makes the use that would lose most by waiting.
 */
public final class Gunner {
    /** The easy level uses a weapon on one turn in so many. */
    private static final int TURNS_FOR_A_USE = 4;

    /** In shots: what the middle levels want of a use. */
    private static final double WORTHWHILE = 1.5;

    /** The most by which chance raises the worth of an aim, so that equal aims take turns. */
    private static final double TIE_BREAK = 0.02;

    /** The share of what a use gains over a plain shot that it would still gain later. */
    private static final double LASTING = 0.8;

    /** In shots: the expert keeps a weapon for a better use while waiting would lose less than this. */
    private static final double WORTH_THE_WAIT = 0.15;

    private final Geometry geometry;
    private final Level level;
    private final RandomGenerator random;

    private record Rated(Use use, double worth) {}

    Gunner(Geometry geometry, Level level, RandomGenerator random) {
        this.geometry = geometry;
        this.level = level;
        this.random = random;
    }

    /** The use to make, or nothing for a plain shot. */
    public Optional<Use> choose(Targeting targeting, OwnWeapons own) {
        List<Stock> ready =
                own.stocks().stream().filter(stock -> stock.left() > 0).toList();
        if (ready.isEmpty() || level == Level.EASY) {
            return ready.isEmpty() || random.nextInt(TURNS_FOR_A_USE) > 0
                    ? Optional.empty()
                    : anyUse(ready.get(random.nextInt(ready.size())).weapon(), targeting);
        }
        Worth worth = targeting.worth();
        boolean isExpert = level.compareTo(Level.EXPERT) >= 0;
        Optional<Use> choice = Optional.empty();
        double most = isExpert ? WORTH_THE_WAIT : WORTHWHILE;
        for (Stock stock : ready) {
            Rated best = best(stock.weapon(), worth, targeting);
            double urge = isExpert ? (best.worth - 1) * (1 - LASTING * own.lasts(stock.weapon())) : best.worth;
            if (urge > most) {
                most = urge;
                choice = Optional.of(best.use);
            }
        }
        return choice;
    }

    private Rated best(Weapon weapon, Worth worth, Targeting targeting) {
        List<Footprint> aims = geometry.aims(weapon);
        Rated best = new Rated(aims.get(0).use, 0);
        for (int at = 0; at < aims.size(); at++) {
            Checkpoint.passNowAndThen(at);
            double rating = isOpen(aims.get(at), targeting) ? worth.of(aims.get(at)) : 0;
            if (rating * (1 + TIE_BREAK) > best.worth) {
                rating *= 1 + TIE_BREAK * random.nextDouble();
                best = rating > best.worth ? new Rated(aims.get(at).use, rating) : best;
            }
        }
        return best;
    }

    private Optional<Use> anyUse(Weapon weapon, Targeting targeting) {
        List<Footprint> aims = geometry.aims(weapon).stream()
                .filter(aim -> isOpen(aim, targeting))
                .toList();
        return aims.isEmpty() ? Optional.empty() : Optional.of(aims.get(random.nextInt(aims.size())).use);
    }

    private static boolean isOpen(Footprint aim, Targeting targeting) {
        for (int cell : aim.cells) {
            if (targeting.tracker().isOpen(cell)) {
                return true;
            }
        }
        return false;
    }
}
