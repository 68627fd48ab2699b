package battleship.solver.odds;

import battleship.solver.work.Memory;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The exact count where a few scans have made contact. The layouts with a ship in a scan are all the layouts, less those
 * that leave it clear. Each contact so doubles the work, where trying each ship that could have made it would multiply the
 * work by a hundred.
 */
final class Subtraction {
    private static final int MOST_CONTACTS = 6;

    /** As many as arsenal has scans. Its odds are then exact on every machine, as classic's are. */
    private static final int ALWAYS_COUNTED = 3;

    private Subtraction() {}

    /** Nothing, if there are no contacts, or all the counts together would take more than so much work. */
    static Optional<Odds> count(Evidence evidence, double seconds, long sweepSteps) {
        List<long[]> contacts = evidence.contacts();
        if (contacts.isEmpty() || contacts.size() > MOST_CONTACTS) {
            return Optional.empty();
        }
        Evidence plain = evidence.withoutContacts();
        if (contacts.size() <= ALWAYS_COUNTED
                && !plain.hasTotals()
                && new Lanes(plain.slots.geometry).suitWholeFleet()) {
            return count(plain, contacts, term -> Counter.count(term, Oddsmaker.LONGEST_SECONDS));
        }
        int terms = 1 << contacts.size();
        return new Sampler(plain, 1).secondsToCount() * terms <= seconds
                ? count(plain, contacts, term -> Counter.count(term, seconds / terms))
                : count(plain, contacts, term -> new Sweep(term).count(sweepSteps / terms));
    }

    private static Optional<Odds> count(
            Evidence plain, List<long[]> contacts, Function<Evidence, Optional<Odds>> counter) {
        if (contacts.isEmpty()) {
            return Memory.briefly(() -> counter.apply(plain));
        }
        List<long[]> others = contacts.subList(1, contacts.size());
        return count(plain, others, counter)
                .flatMap(all ->
                        count(plain.without(contacts.get(0)), others, counter).map(all::less));
    }
}
